import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { CONSOLE_ROUTES, type Pool, type StudyStatus } from '../../../server/console/console-protocol.ts';
import { Button, EmptyState, formatCount, formatNumber, Icon, useAddress, usePool, useResource } from '../kit/index.ts';
import { Toasts } from '../kit/toast.tsx';
import { RaterPage } from '../review/rater-page.tsx';
import { IntakeBanner } from '../run/intake-banner.tsx';
import { pageAt } from './pages.tsx';
import { Sidebar, SignOut } from './sidebar.tsx';
import { StorageBanner } from './storage-banner.tsx';

const STATUS_MS = 10_000;

export function Shell() {
  const { pathname } = useAddress();
  const pool = usePool();
  const { data: status } = useResource<StudyStatus>(CONSOLE_ROUTES.status, { everyMs: STATUS_MS });
  const main = useRef<HTMLElement>(null);
  // What a browser does for a page that it loads itself.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname]);
  return (
    <div class="k-shell">
      <button type="button" class="k-button k-skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <Sidebar status={status} />
      <div>
        <PoolStrip pool={pool} status={status} />
        <main class="k-page" ref={main} tabIndex={-1}>
          <StorageBanner />
          <IntakeBanner />
          <Guarded key={`${pathname} ${pool}`}>{pageAt(pathname)}</Guarded>
        </main>
      </div>
      <Toasts />
    </div>
  );
}

export function RaterShell() {
  return (
    <>
      <header class="k-rater-bar">
        <div class="k-brand">
          <img src="/icon.svg" alt="" width="24" height="24" />
          <strong>Rating</strong>
        </div>
        <SignOut />
      </header>
      <main class="k-page">
        <Guarded>
          <RaterPage />
        </Guarded>
      </main>
      <Toasts />
    </>
  );
}

function PoolStrip({ pool, status }: { readonly pool: Pool; readonly status: StudyStatus | undefined }) {
  if (pool === 'live') return null;
  const { simulated = 0, people = 0 } = status ?? {};
  const share =
    simulated === people
      ? `${formatCount(people, 'simulated participant')}, and no real ones.`
      : `${formatNumber(simulated)} of its ${formatNumber(people)} participants ${simulated === 1 ? 'is' : 'are'} simulated.`;
  return (
    <aside class="k-pool-strip" aria-label="Pool">
      <Icon name="flask" />
      <span>
        <strong>Test data.</strong> {simulated > 0 ? share : 'None of it counts towards the live study.'}
      </span>
    </aside>
  );
}

/** A fault in one page leaves the others within reach. */
function Guarded({ children }: { readonly children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (!error) return <>{children}</>;
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <EmptyState icon="warning" title="This page ran into a fault" action={reload}>
      The study and its data are not affected. <code>{String(error)}</code>
    </EmptyState>
  );
}
