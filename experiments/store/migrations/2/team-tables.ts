import { ofParticipant, required, type Schema } from '../columns.ts';

export async function teamTables(schema: Schema): Promise<void> {
  await schema
    .createTable('formations')
    .addColumn('participant_id', 'text', ofParticipant)
    .addColumn('position', 'integer', required)
    .addColumn('step_id', 'text', required)
    .addColumn('condition', 'text')
    .addColumn('round', 'integer', required)
    .addColumn('team', 'text', required)
    .addColumn('stage', 'integer', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('formed_at', 'bigint')
    .addPrimaryKeyConstraint('formations_key', ['participant_id', 'position'])
    .execute();
}
