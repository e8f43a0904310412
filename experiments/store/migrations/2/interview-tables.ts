import { ofGame, required, type Schema } from '../columns.ts';

export async function interviewTables(schema: Schema): Promise<void> {
  await schema
    .createTable('turn_annotations')
    .addColumn('game_id', 'text', ofGame)
    .addColumn('turn', 'integer', required)
    .addColumn('codes', 'text')
    .addColumn('triggers', 'text', required)
    .addColumn('factors', 'text', required)
    .addColumn('comment', 'text', required)
    .addColumn('editor', 'text', required)
    .addColumn('edit', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('turn_annotations_key', ['game_id', 'turn'])
    .execute();
}
