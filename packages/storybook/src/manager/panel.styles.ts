import { styled } from 'storybook/theming';

const TONES = {
  light: { good: '#1b6b2f', warn: '#8a5300', bad: '#b3261e', accent: '#0059c7' },
  dark: { good: '#7fd992', warn: '#f5c26b', bad: '#ff9a90', accent: '#7db8ff' },
};

const wash = (color: string, percent: number) =>
  `color-mix(in srgb, ${color} ${percent}%, transparent)`;

export const Frame = styled.div(({ theme }) => {
  const { good, warn, bad, accent } = theme.base === 'dark' ? TONES.dark : TONES.light;
  const line = `1px solid ${theme.appBorderColor}`;
  const muted = theme.textMutedColor as string;
  return `
    height: 100%; display: flex; flex-direction: column; overflow: auto;
    background: ${theme.background.content}; color: ${theme.color.defaultText};
    color-scheme: ${theme.base}; font-size: 13px; line-height: 20px;

    ol, dl, dd, p, pre { margin: 0; padding: 0; list-style: none; }
    pre, code { font: 12px/20px ${theme.typography.fonts.mono}; }
    pre { min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
    button { border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
    button:disabled { opacity: 0.5; cursor: default; }
    *:focus-visible { outline: 2px solid ${accent}; outline-offset: -2px; }
    .label { color: ${muted}; font-size: 12px; }
    .empty { margin: auto; padding: 24px; color: ${muted}; text-align: center; }

    .switches, .switches > div { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
    .switches { gap: 6px 20px; padding: 10px 12px; border-bottom: ${line}; }
    .switches .label { margin-right: 4px; }
    .chip { padding: 0 9px; border: ${line}; border-radius: 12px; font-size: 12px; }
    .chip:hover { border-color: ${accent}; }
    .chip[aria-pressed='true'] { border-color: ${accent}; background: ${accent}; color: ${theme.background.content}; }
    .chip:focus-visible, .button:focus-visible { outline-offset: 2px; }

    .tabs { display: flex; flex: none; flex-wrap: wrap; padding: 0 4px; border-bottom: ${line}; }
    .tabs button { padding: 7px 8px; color: ${muted}; font-size: 12px; font-weight: 700; }
    .tabs [aria-selected='true'] { color: ${accent}; box-shadow: inset 0 -2px ${accent}; }
    .count, .tag { padding: 0 6px; border-radius: 9px; background: ${wash('currentColor', 11)}; font-size: 11px; }
    .count { margin-left: 4px; padding: 1px 5px; }
    .tag { flex: none; border-radius: 4px; font-weight: 700; }
    .good { color: ${good}; }
    .warn { color: ${warn}; }
    .bad { color: ${bad}; }

    .view { flex: 1; min-height: 60px; overflow: auto; }
    .view li:not(.node) { border-bottom: ${line}; }
    .view .row { display: flex; align-items: baseline; gap: 2px 10px; box-sizing: border-box; width: 100%; padding: 6px 12px; text-align: left; }
    .view .node .row { padding-block: 1px; }
    summary { cursor: pointer; }
    summary.row::before { content: '▸'; color: ${muted}; }
    [open] > summary.row::before { content: '▾'; }
    button.row:hover, summary:hover { background: ${wash(accent, 6)}; }
    button.row[aria-pressed='true'] { background: ${wash(accent, 12)}; box-shadow: inset 3px 0 ${accent}; }
    .name { flex: none; font-weight: 700; }
    .node .name { color: ${accent}; }
    .key { width: min(30%, 180px); overflow-wrap: anywhere; }
    .brief { overflow: hidden; color: ${muted}; text-overflow: ellipsis; white-space: nowrap; }
    dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 12px; padding: 0 12px 8px 28px; }
    dt { color: ${muted}; font-size: 12px; }
    .finding { flex-wrap: wrap; overflow-wrap: anywhere; }
    .finding .text, .finding pre { flex-basis: 100%; }

    .record { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 8px 12px; border-top: ${line}; }
    .record p { flex-basis: 100%; white-space: pre-wrap; overflow-wrap: anywhere; }
    .record .label { flex: 1; white-space: nowrap; }
    .record input { box-sizing: border-box; width: 150px; height: 28px; padding: 0 8px; border: 1px solid ${theme.input.border}; border-radius: 4px; background: ${theme.input.background}; color: inherit; font: inherit; }
    .button { height: 28px; padding: 0 12px; border: ${line}; border-radius: 4px; font-size: 12px; font-weight: 700; }
    .primary { border-color: ${accent}; background: ${accent}; color: ${theme.background.content}; }
    .link { padding: 0; color: ${accent}; text-decoration: underline; }
  `;
});
