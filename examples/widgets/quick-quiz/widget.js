// Several screens in one widget. The agent hears only the final score.
const QUESTIONS = [
  {
    ask: 'Which planet has the shortest year?',
    options: ['Mars', 'Mercury', 'Venus'],
    right: 'Mercury',
  },
  {
    ask: 'Which planet is the largest?',
    options: ['Jupiter', 'Neptune', 'Saturn'],
    right: 'Jupiter',
  },
  {
    ask: 'Which planet does Titan orbit?',
    options: ['Uranus', 'Jupiter', 'Saturn'],
    right: 'Saturn',
  },
];

let answers = [];

const missed = () => QUESTIONS.filter(({ right }, index) => answers[index] !== right);
const score = () => QUESTIONS.length - missed().length;

/** @returns {WidgetNode} */
const heading = (data) => ({ type: 'text', data, style: { fontSize: 18, fontWeight: 'w600' } });

/** @returns {WidgetNode[]} */
const question = ({ ask, options }) => [
  heading(ask),
  ...options.map(
    /** @returns {WidgetNode} */
    (option) => ({
      type: 'outlinedButton',
      text: option,
      onPressed: 'answer',
      payload: { option },
    }),
  ),
];

const result = () => [
  heading(`${score()} of ${QUESTIONS.length} right`),
  ...missed().map(({ ask, right }) => ({
    type: 'listTile',
    dense: true,
    title: right,
    subtitle: ask,
  })),
  { type: 'textButton', text: 'Play again', icon: 'refresh', onPressed: 'again' },
];

function render() {
  const current = QUESTIONS[answers.length];
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      crossAxisAlignment: 'stretch',
      spacing: 4,
      children: [
        { type: 'linearProgressIndicator', value: answers.length / QUESTIONS.length },
        { type: 'sizedBox', height: 8 },
        ...(current ? question(current) : result()),
      ],
    },
  });
}

jsr.onEvent((actionId, { option }) => {
  answers = actionId === 'again' ? [] : [...answers, option];
  render();
  if (answers.length === QUESTIONS.length) jsr.fa.emit('finished', { score: score() });
});
render();
