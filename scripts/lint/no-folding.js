// An ESLint rule against code whose only purpose is to take fewer lines. Its fixes leave the layout to Prettier.

/** The parents in which one statement can be replaced by several. */
const STATEMENT_LISTS = ['Program', 'BlockStatement', 'StaticBlock', 'SwitchCase', 'TSModuleBlock'];

const isInStatementList = (statement) => STATEMENT_LISTS.includes(statement.parent.type);

/** The names that an object literal spells out, with those of the literals that are spread into it. */
function listKeys(object) {
  return object.properties.flatMap((property) => {
    if (property.type === 'SpreadElement')
      return property.argument.type === 'ObjectExpression' ? listKeys(property.argument) : [];
    return property.computed ? [] : [String(property.key.name ?? property.key.value)];
  });
}

/** Whether the members of a spread literal would mean the same, and compile, in the literal around it. */
function canInline({ argument, parent }) {
  if (argument.type === 'ArrayExpression') return !argument.elements.includes(null);
  const keys = listKeys(parent);
  const hasAccessor = argument.properties.some(({ kind }) => kind === 'get' || kind === 'set');
  return !hasAccessor && new Set(keys).size === keys.length;
}

/** Removes the dots and the brackets of a spread literal, and keeps its members and their comments. */
function* inline(spread, source, fixer) {
  const literal = spread.argument;
  const last = source.getLastToken(literal, 1);
  const next = source.getTokenAfter(spread);
  const isEmpty = last === source.getFirstToken(literal);
  yield fixer.removeRange([spread.range[0], literal.range[0] + 1]);
  if (last.value === ',') yield fixer.remove(last);
  yield fixer.removeRange([literal.range[1] - 1, spread.range[1]]);
  if (isEmpty && next.value === ',') yield fixer.remove(next);
}

/** Each target of `[a, b] = [x, y]` with its value, or undefined if they do not match one to one. */
function pairUp(pattern, literal) {
  if (pattern.type !== 'ArrayPattern' || pattern.typeAnnotation) return undefined;
  if (pattern.elements.length !== literal.elements.length) return undefined;
  const isPlain = (node) =>
    node && !['RestElement', 'SpreadElement', 'AssignmentPattern'].includes(node.type);
  if (![...pattern.elements, ...literal.elements].every(isPlain)) return undefined;
  return pattern.elements.map((target, index) => ({ target, value: literal.elements[index] }));
}

/** Whether a literal is taken apart as soon as it is made. One that spreads a collection does real work. */
function unpacksLiteral(pattern, value) {
  const isFixed = (members) => !members.some((member) => member?.type === 'SpreadElement');
  if (pattern.type === 'ArrayPattern') return value?.type === 'ArrayExpression' && isFixed(value.elements);
  return pattern.type === 'ObjectPattern' && value?.type === 'ObjectExpression' && isFixed(value.properties);
}

/** Whether a value of `[a, b] = [b, a]` names an earlier target, so that the order of assignments would matter. */
function isSwap(pairs, source) {
  const spell = (node) =>
    ` ${source
      .getTokens(node)
      .map((token) => token.value)
      .join(' ')} `;
  return pairs.some(({ value }, index) =>
    pairs.slice(0, index).some(({ target }) => spell(value).includes(spell(target))),
  );
}

/** The text of one declarator. `[] as string[]` was a way to give a type inside a pair, and becomes an annotation. */
function writeDeclarator({ target, value }, source) {
  const name = source.getText(target);
  if (value.type === 'TSAsExpression' && source.getText(value.expression) === '[]')
    return `${name}: ${source.getText(value.typeAnnotation)} = []`;
  return `${name} = ${source.getText(value)}`;
}

/** A fix that puts `statements` in the place of `statement`, unless that would lose a comment or a scope. */
function replaceStatement(statement, statements, source) {
  if (!statements || !isInStatementList(statement)) return null;
  if (source.getCommentsInside(statement).length > 0) return null;
  return (fixer) => fixer.replaceText(statement, statements.map((text) => `${text};`).join('\n'));
}

/** A fix that gives each of `declarators` a declaration of its own. */
function splitDeclaration(declaration, declarators, source) {
  const isExported = declaration.parent.type === 'ExportNamedDeclaration';
  const keywords = `${isExported ? 'export ' : ''}${declaration.declare ? 'declare ' : ''}${declaration.kind}`;
  const statements = declarators?.map((declarator) => `${keywords} ${declarator}`);
  return replaceStatement(isExported ? declaration.parent : declaration, statements, source);
}

function checkSpread(spread, context) {
  const foldedType = spread.parent.type === 'ObjectExpression' ? 'ObjectExpression' : 'ArrayExpression';
  if (spread.argument.type !== foldedType) return;
  const fix = canInline(spread) ? (fixer) => inline(spread, context.sourceCode, fixer) : null;
  context.report({ node: spread, messageId: 'spread', fix });
}

function checkDeclaration(declaration, context) {
  const source = context.sourceCode;
  // The head of a loop has room for one declaration only.
  if (declaration.parent.type === 'ForStatement') return;
  const [{ id, init }, ...others] = declaration.declarations;
  if (others.length === 0 && !unpacksLiteral(id, init)) return;
  const declarators =
    others.length > 0
      ? declaration.declarations.map((declarator) => source.getText(declarator))
      : pairUp(id, init)?.map((pair) => writeDeclarator(pair, source));
  const fix = splitDeclaration(declaration, declarators, source);
  context.report({ node: declaration, messageId: 'declaration', fix });
}

function checkAssignment(assignment, context) {
  const source = context.sourceCode;
  const { left, right, parent } = assignment;
  const report = (statements) => {
    const fix = parent.type === 'ExpressionStatement' ? replaceStatement(parent, statements, source) : null;
    context.report({ node: assignment, messageId: 'assignment', fix });
  };

  if (unpacksLiteral(left, right)) {
    const pairs = pairUp(left, right);
    if (pairs && isSwap(pairs, source)) return;
    // A call among the later values might read an earlier target, which the fix would have changed by then.
    const mayCall = ({ value }) => source.getTokens(value).some((token) => token.value === '(');
    const canSplit =
      pairs?.every(({ target }) => !target.type.endsWith('Pattern')) && !pairs.slice(1).some(mayCall);
    const write = ({ target, value }) => `${source.getText(target)} = ${source.getText(value)}`;
    report(canSplit ? pairs.map(write) : undefined);
  } else if (left.type === 'ObjectPattern' && left.properties.some(isAssignedToField)) {
    const isSimple = (property) => isAssignedToField(property) && !property.computed && property.key.name;
    const canSplit = right.type === 'Identifier' && left.properties.every(isSimple);
    const write = ({ key, value }) => `${source.getText(value)} = ${right.name}.${key.name}`;
    report(canSplit ? left.properties.map(write) : undefined);
  }
}

function isAssignedToField(property) {
  return property.value?.type === 'MemberExpression';
}

function checkSequence(sequence, context) {
  const source = context.sourceCode;
  const statements = sequence.expressions.map((expression) => `(${source.getText(expression)})`);
  const fix = replaceStatement(sequence.parent, statements, source);
  context.report({ node: sequence, messageId: 'sequence', fix });
}

export const noFolding = {
  meta: {
    type: 'suggestion',
    fixable: 'code',
    schema: [],
    messages: {
      spread: 'Spreading a literal only saves lines. Write its members in its place.',
      declaration: 'Give each variable a declaration of its own.',
      assignment: 'Give each assignment a statement of its own.',
      sequence: 'Write these as separate statements.',
    },
  },
  create: (context) => ({
    SpreadElement: (node) => checkSpread(node, context),
    VariableDeclaration: (node) => checkDeclaration(node, context),
    AssignmentExpression: (node) => checkAssignment(node, context),
    'ExpressionStatement > SequenceExpression': (node) => checkSequence(node, context),
  }),
};
