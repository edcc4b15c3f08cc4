// The page's half of `runInPage`.

let endTurn;
let inputDone;

const nextTurn = () => new Promise((resolve) => (endTurn = resolve));

export function takeTurns(work: () => Promise<unknown>) {
  const turn = nextTurn();
  work().then(
    (value) => endTurn({ value }),
    (error) => endTurn({ error: String(error) }),
  );
  return turn;
}

export function resume() {
  const turn = nextTurn();
  inputDone();
  return turn;
}

/** Resolves once the test has given the browser this input. */
export const askFor = (input: { click: [number, number] } | { press: string[] }) =>
  new Promise((resolve) => {
    inputDone = resolve;
    endTurn(input);
  });
