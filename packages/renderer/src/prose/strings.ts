export const proseStrings = { taskDone: 'Done', taskOpen: 'Not done' };
