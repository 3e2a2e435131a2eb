// The time limit on the learner's code. No timer can fire in a worker while Python is running.
//
// Python polls its "interrupt buffer" for a signal. That is meant to be memory shared with the
// page, which a plain host does not allow, so here a getter looks at the clock. Pyodide does not
// document this use: the browser tests check it for the pinned version. The documented way,
// sys.monitoring, makes a search about six times slower.

const SIGALRM = 14;
const POLLS_BETWEEN_LOOKS = 64;

/** A `host_timer` for alarm.py. The page is told each limit too, in case Python never polls. */
export function timerFor(pyodide, onNews) {
  let end = Infinity;
  let polls = 0;
  const buffer = {
    get 0() {
      polls = (polls + 1) % POLLS_BETWEEN_LOOKS;
      if (polls || performance.now() < end) return 0;
      end = Infinity;
      return SIGALRM;
    },
    set 0(_cleared) {},
  };
  return (seconds) => {
    end = performance.now() + (seconds ?? Infinity) * 1000;
    pyodide.setInterruptBuffer(seconds ? buffer : undefined);
    onNews({ limit: seconds ?? null });
  };
}
