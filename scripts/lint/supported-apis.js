import { features, reporter, within } from './compatibility.js';

const ADVICE =
  'Use something else, or test for it and add the comment "// fallback: what happens".';

const { api, javascript, css } = features;

/** TypeScript's library has `ReadonlySet`, `ArrayConstructor` and `IteratorObject`. */
const plainName = (name) => name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, '');

const ownerNamed = (name) =>
  [api, javascript.builtins, javascript.builtins.Intl]
    .map((group) => within(group, plainName(name)))
    .find(Boolean);

const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/**
 * Refuses globals, members and events that a supported browser lacks. It asks the type checker what
 * a member belongs to, so it tells `element.checkVisibility` from a method of our own.
 */
export const supportedApis = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { program, esTreeNodeToTSNodeMap: nodes } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const report = reporter(context, ADVICE);
    const typeOf = (node) => checker.getTypeAtLocation(nodes.get(node)).getNonNullableType();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );

    /** A type's name, and those of all that it extends. MDN lists a mixin's members on its users. */
    function lineage(type) {
      if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
      const apparent = checker.getApparentType(type);
      const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
      return [apparent.symbol?.name ?? '', ...bases.flatMap(lineage)];
    }

    function checkMember(object, { name, range }) {
      const type = typeOf(object);
      if (!isBuiltIn(checker.getApparentType(type).getProperty(name))) return;
      const owners = lineage(type);
      if (owners.includes('CSSStyleDeclaration') && within(css.properties, kebabCase(name)))
        return report(range[0], kebabCase(name), css.properties[kebabCase(name)]);
      const candidates = [
        [object.name, within(within(api, object.name), `${name}_static`)],
        ...owners.map((owner) => [owner, within(ownerNamed(owner), name)]),
        [object.name, /^(window|globalThis|self)$/.test(object.name) && globalNamed(name)],
      ];
      const [owner, feature] = candidates.find(([, feature]) => feature) ?? [];
      report(range[0], `${plainName(owner ?? '')}.${name}`, feature);
    }

    const globalNamed = (name) =>
      within(api.Window, name) ?? within(api, name) ?? within(javascript.builtins, name);

    function checkEvent(index, name, owners) {
      // MDN has an iPhone lack this event, as it has no wheel.
      if (name === 'wheel') return;
      const feature = owners
        .map((owner) => within(within(api, owner), `${name}_event`))
        .find(Boolean);
      report(index, `The ${name} event`, feature);
    }

    return {
      'MemberExpression[computed=false]': ({ object, property }) => checkMember(object, property),
      'VariableDeclarator[init] > ObjectPattern > Property[computed=false]': ({ key, parent }) =>
        checkMember(parent.parent.init, { ...key, name: key.name ?? key.value }),
      'CallExpression[callee.property.name="addEventListener"]'({ callee, arguments: [type] }) {
        checkEvent(type.range[0], type.value, lineage(typeOf(callee.object)));
      },
      'TaggedTemplateExpression[tag.name="html"] > * > TemplateElement'({ value, range }) {
        for (const { 1: name, index } of value.raw.matchAll(/@(\w+)=$/g))
          checkEvent(range[0] + 1 + index, name, ['Element', 'HTMLElement']);
      },
      'Program:exit'() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        const uses = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier } of uses.filter((use) => use.isValueReference))
          report(identifier.range[0], identifier.name, globalNamed(identifier.name));
      },
    };
  },
};
