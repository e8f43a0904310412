import {
  type ColumnDefinitionNode,
  type DataTypeNode,
  type OrderByItemNode,
  PostgresQueryCompiler,
  RawNode,
} from 'kysely';

/** Writes SQL that means on Postgres what the same query means on SQLite. */
export class SqliteLikeCompiler extends PostgresQueryCompiler {
  /** Integers have 64 bits, and text is ordered by its bytes whatever the database's locale. */
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    const { dataType } = node.dataType as Partial<DataTypeNode>;
    const spelling = dataType === 'integer' ? 'bigint' : dataType === 'text' ? 'text collate "C"' : null;
    super.visitColumnDefinition(spelling ? { ...node, dataType: RawNode.createWithSql(spelling) } : node);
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
