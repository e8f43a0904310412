import {
  type BinaryOperationNode,
  type ColumnDefinitionNode,
  type DataTypeNode,
  type OperatorNode,
  type OrderByItemNode,
  PostgresQueryCompiler,
  RawNode,
  type ValueListNode,
} from 'kysely';

/** Writes SQL that means on Postgres what the same query means on SQLite. */
export class SqliteLikeCompiler extends PostgresQueryCompiler {
  /** Integers have 64 bits, and text is ordered by its bytes whatever the database's locale. */
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    const { dataType } = node.dataType as Partial<DataTypeNode>;
    const spelling = dataType === 'integer' ? 'bigint' : dataType === 'text' ? 'text collate "C"' : null;
    super.visitColumnDefinition(spelling ? { ...node, dataType: RawNode.createWithSql(spelling) } : node);
  }

  /** A list may be empty. */
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { operator } = node.operator as Partial<OperatorNode>;
    const isEmpty = (node.rightOperand as Partial<ValueListNode>).values?.length === 0;
    if (isEmpty && (operator === 'in' || operator === 'not in')) this.append(String(operator === 'not in'));
    else super.visitBinaryOperation(node);
  }

  /** Null is the smallest value. */
  protected override visitOrderByItem(node: OrderByItemNode): void {
    const isDescending = (node.direction as RawNode | undefined)?.sqlFragments.join('') === 'desc';
    super.visitOrderByItem({ ...node, nulls: node.nulls ?? (isDescending ? 'last' : 'first') });
  }

  /** A fraction can be compared with an integer column, or rounded into one, and is not refused. */
  protected override appendValue(parameter: unknown): void {
    super.appendValue(parameter);
    if (typeof parameter === 'number' && !Number.isSafeInteger(parameter)) this.append('::double precision');
  }
}
