// Finds the changes between two versions' declarations that could stop a program compiling.
//
// Assigning one version to the other would not do. Classes with private fields never match, a
// method may narrow its arguments unnoticed, and an optional field may vanish.

import ts from "typescript";

import { programOf } from "./declarations.js";

/** A sentence for each break. As the manual says, an answer may gain fields and a union names. */
export function breaks(before, after) {
  const under = (folder, files) => [...files].map(([path, text]) => [folder + path, text]);
  const program = programOf(new Map([...under("/before", before), ...under("/after", after)]));
  const checker = program.getTypeChecker();
  const exportsOf = (folder) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(`${folder}/index.d.ts`)));
    const target = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
    return new Map(symbols.map((symbol) => [symbol.name, target(symbol)]));
  };
  const [comparison, now] = [new Comparison(checker), exportsOf("/after")];
  return [...exportsOf("/before")].flatMap(([name, old]) => comparison.exports(old, now.get(name), name));
}

const isName = (type) => type.isStringLiteral();
const isObject = (type) => Boolean(type.flags & ts.TypeFlags.Object) || type.isIntersection();
const isInstance = (type) => type.isClass();
const isOptional = (symbol) => Boolean(symbol.flags & ts.SymbolFlags.Optional);
const hasModifier = (node, flag) => Boolean(node && ts.getCombinedModifierFlags(node) & flag);
const isPublic = (signature) => !hasModifier(signature.declaration, ts.ModifierFlags.Private);
const isOurs = (symbol) => symbol?.declarations?.some((node) => /^\/(before|after)\//.test(node.getSourceFile().fileName));
const isGeneric = (type) => Boolean(type.objectFlags & ts.ObjectFlags.Reference);
const isBuiltIn = (type) => type.isClassOrInterface() && !isOurs(type.symbol);

/** The members of a union. A type that has gained a parameter is still named without it, and so gets the default. */
function alternatives(type) {
  if (type.isTypeParameter() && type.getDefault()) return alternatives(type.getDefault());
  return type.isUnion() ? type.types.flatMap(alternatives) : [type];
}

function isWritable(symbol) {
  if (symbol.flags & ts.SymbolFlags.Accessor) return Boolean(symbol.flags & ts.SymbolFlags.SetAccessor);
  return !hasModifier(symbol.valueDeclaration, ts.ModifierFlags.Readonly);
}

/**
 * Each method gives the breaks at a path. `side` is "argument" for a value that the user hands
 * over, "answer" for one that they get back, and "type" for a type that they only name.
 */
class Comparison {
  constructor(checker) {
    this.checker = checker;
  }

  exports(old, now, name) {
    const { checker } = this;
    const { Value, Type, Class } = ts.SymbolFlags;
    if ([Value, Type].some((meaning) => old.flags & meaning && !(now?.flags & meaning))) return [`${name} is gone`];
    const value = () => this.types(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), name, "answer");
    const declared = [old, now].map((symbol) => checker.getDeclaredTypeOfSymbol(symbol));
    if (old.flags & Class) return [...value(), ...this.fields(...declared, name, "answer")];
    return old.flags & Value ? value() : this.types(...declared, name, "type");
  }

  /** Compares unions, of one alternative or more. */
  types(old, now, path, side) {
    const [olds, nows] = [alternatives(old), alternatives(now)];
    const fewest = (candidates) => candidates.reduce((best, other) => (other.length < best.length ? other : best));
    const kept = (was) => fewest(nows.map((is) => this.alternative(was, is, path, side)));
    if (side !== "answer") return olds.flatMap(kept);

    const lostNames = olds.filter((was) => isName(was) && !nows.includes(was));
    const foreseen = (is) => (isName(is) && olds.some(isName) ? [] : fewest(olds.map((was) => this.alternative(was, is, path, side))));
    return [...lostNames.map(({ value }) => `${path} lost the name "${value}"`), ...nows.flatMap(foreseen)];
  }

  alternative(old, now, path, side) {
    if (old === now) return [];
    const { checker } = this;
    const differs = [`${path} was ${checker.typeToString(old)}, and is ${checker.typeToString(now)}`];
    if (!isObject(old) || !isObject(now) || isBuiltIn(old)) {
      return (side === "answer" ? checker.isTypeAssignableTo(now, old) : checker.isTypeAssignableTo(old, now)) ? [] : differs;
    }
    // Each class is compared once, as an export.
    if (isInstance(old) || isInstance(now)) return old.symbol?.name === now.symbol?.name ? [] : differs;
    if (isGeneric(old) && !isOurs(old.symbol)) return this.containers(old, now, path, side) ?? differs;
    return [...this.calls(old, now, path), ...this.fields(old, now, path, side)];
  }

  /** Compares what is inside arrays, tuples, promises and the like, if they are of one kind. */
  containers(old, now, path, side) {
    const { checker } = this;
    const kind = (type) => (checker.isTupleType(type) ? `${type.target.fixedLength}-tuple` : type.symbol?.name.replace("Readonly", ""));
    const isReadonly = (type) => type.target.readonly ?? type.symbol.name.startsWith("Readonly");
    if (kind(old) !== kind(now)) return undefined;
    const [given, taken] = side === "answer" ? [now, old] : [old, now];
    if (isReadonly(given) && !isReadonly(taken)) return undefined;
    const inside = checker.getTypeArguments(now);
    return checker.getTypeArguments(old).flatMap((type, index) => this.types(type, inside[index], `${path}[]`, side));
  }

  fields(old, now, path, side) {
    const { checker } = this;
    const isVisible = ({ name }) => name !== "prototype" && !name.startsWith("#");
    const changed = old.getProperties().filter(isVisible).flatMap((was) => {
      const [is, field] = [now.getProperty(was.name), `${path}.${was.name}`];
      if (!is) return [`${field} is gone`];
      if (side === "answer" && isWritable(was) && !isWritable(is)) return [`${field} can no longer be set`];
      if (side === "argument" && isOptional(was) && !isOptional(is)) return [`${field} is now required`];
      return this.types(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(is), field, side);
    });
    const required = side === "argument" ? now.getProperties().filter((is) => !isOptional(is) && !old.getProperty(is.name)) : [];
    const [oldIndex, index] = [old.getStringIndexType(), now.getStringIndexType()];
    const indexed = oldIndex && (index ? this.types(oldIndex, index, `${path}[]`, side) : [`${path}[] is gone`]);
    return [...changed, ...required.map(({ name }) => `${path}.${name} is now required`), ...(indexed ?? [])];
  }

  /** Some overload must serve each call, and each `new`, that was possible. */
  calls(old, now, path) {
    return [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) => {
      const [olds, nows] = [old, now].map((type) => this.checker.getSignaturesOfType(type, kind).filter(isPublic));
      return olds.flatMap((was) => {
        const attempts = nows.map((is) => this.signatures(was, is, path));
        return attempts.find((found) => found.length === 0) ?? attempts[0] ?? [`${path} can no longer be called`];
      });
    });
  }

  signatures(old, now, path) {
    const { checker } = this;
    if (now.minArgumentCount > old.minArgumentCount) return [`${path} needs more arguments`];
    const parameters = old.parameters.flatMap((was, index) => {
      const [is, argument] = [now.parameters[index], `${path}(${was.name})`];
      return is ? this.types(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(is), argument, "argument") : [`${argument} is gone`];
    });
    return [...parameters, ...this.types(old.getReturnType(), now.getReturnType(), `${path}()`, "answer")];
  }
}
