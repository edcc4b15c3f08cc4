// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an import cannot load ambient modules
/// <reference path="./bundles.d.ts" />

/** JSON that no `</script>` or `<!--` in its texts can end early. */
const dataBlock = (id: string, value: unknown) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

const page = (title: string, body: string) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
</head>
<body>${body}</body>
</html>`;

/** The view: one text, since a host lets it fetch nothing. */
export async function viewHtml(elementsScript = ''): Promise<string> {
  const { default: script } = await import('virtual:fa-mcp/view');
  return page('Widget', `${dataBlock('elements', elementsScript)}<script>${script}</script>`);
}

export const secretPageScript = async (): Promise<string> =>
  (await import('virtual:fa-mcp/secret-page')).default;

/** The one-time page. Its script is served beside it, so that its policy needs no inline code. */
export const secretPageHtml = (request: { name: string; reason: string }): string =>
  page('Add a key', `${dataBlock('request', request)}<script src="?script"></script>`);
