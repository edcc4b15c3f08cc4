import ts from 'typescript';
import { isOurs, membersOf, modifiersOf, nameOf, partsOf, typeOf } from './entries.ts';

const { NoTruncation, UseAliasDefinedOutsideCurrentScope, InTypeAlias } = ts.TypeFormatFlags;
const FORMAT = NoTruncation | UseAliasDefinedOutsideCurrentScope;

/** Prints symbols as declarations, and collects in `mentioned` each type of ours that they name. */
export function declarationPrinter(checker) {
  const mentioned = new Set();
  const visited = new Set();

  function visit(type) {
    if (visited.has(type)) return;
    visited.add(type);
    const name = nameOf(type);
    type.aliasTypeArguments?.forEach(visit);
    if (!name) return visitInside(type);
    if (isOurs(name)) mentioned.add(name);
    if (!type.aliasSymbol) partsOf(checker, type).forEach(visit);
  }

  function visitInside(type) {
    // A union of aliases keeps them apart only in its origin, which is what gets printed.
    (type.origin?.types ?? partsOf(checker, type)).forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    for (const member of membersOf(checker, type)) visit(checker.getTypeOfSymbol(member));
    type.getCallSignatures().forEach(visitSignature);
  }

  function visitSignature(signature) {
    for (const parameter of signature.parameters) visit(checker.getTypeOfSymbol(parameter));
    visit(signature.getReturnType());
  }

  const text = (type, flags = 0) => checker.typeToString(type, undefined, FORMAT | flags);
  const signatureText = (signature) => checker.signatureToString(signature, undefined, FORMAT);

  function memberText(member) {
    const isOptional = member.flags & ts.SymbolFlags.Optional;
    const isGetter = (member.flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
    const isReadonly = isGetter || modifiersOf(member) & ts.ModifierFlags.Readonly;
    const name = `${isReadonly ? 'readonly ' : ''}'${member.name}'${isOptional ? '?' : ''}`;
    const type = checker.getTypeOfSymbol(member);
    if (member.flags & ts.SymbolFlags.Method) {
      const signatures = type.getNonNullableType().getCallSignatures();
      return signatures.map((signature) => `${name}${signatureText(signature)};`).join('\n');
    }
    return `${name}: ${isOptional ? text(type).replace(/ \| undefined$/, '') : text(type)};`;
  }

  function declarationOf(symbol, isValue) {
    const type = typeOf(checker, symbol);
    const { name, flags, declarations } = symbol;
    const parameters = declarations[0].typeParameters?.map((node) => node.getText()).join(', ');
    const title = parameters ? `${name}<${parameters}>` : name;
    const calls = type.getCallSignatures().map(signatureText);
    const members = () => membersOf(checker, type).map(memberText);
    const block = (lines) => `{\n${lines.join('\n')}\n}`;

    if (flags & ts.SymbolFlags.Variable && nameOf(type)) visit(type);
    else visitInside(type);

    if (flags & ts.SymbolFlags.Class && isValue) {
      const signatures = checker.getTypeOfSymbol(symbol).getConstructSignatures();
      signatures.forEach(visitSignature);
      const constructors = signatures.map(
        (signature) => `constructor${signatureText(signature).replace(/: [^()]*$/, '')};`,
      );
      return `class ${title} ${block([...constructors, ...members()])}`;
    }
    if (flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface)) {
      return `interface ${title} ${block([...calls, ...members()])}`;
    }
    if (flags & ts.SymbolFlags.TypeAlias) return `type ${title} = ${text(type, InTypeAlias)};`;
    if (flags & ts.SymbolFlags.Function) {
      return calls.map((call) => `function ${name}${call};`).join('\n');
    }
    return `const ${name}: ${text(checker.getBaseTypeOfLiteralType(type))};`;
  }

  return { declarationOf, mentioned };
}
