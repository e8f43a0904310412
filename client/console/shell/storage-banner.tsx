import { HEALTH_ROUTE, type ServerHealth } from '../../../server/protocol.ts';
import { Notice, useResource } from '../kit/index.ts';

const REFRESH_MS = 3000;

/** Above every page during an outage. Its route needs no database, so it answers when no other does. */
export function StorageBanner() {
  const { data } = useResource<ServerHealth>(HEALTH_ROUTE, { everyMs: REFRESH_MS });
  if (data?.storage !== 'failing') return null;
  return (
    <Notice tone="bad" title="The server cannot store anything, so play and intake are paused.">
      Free some disk space or bring the database back, and leave the server running. Everyone keeps their place and goes
      on by themselves. The server’s output names the cause.
    </Notice>
  );
}
