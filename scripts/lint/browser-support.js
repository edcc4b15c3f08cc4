import { supportedApis } from './supported-apis.js';
import { supportedCss } from './supported-css.js';

/** The ESLint settings that hold typed source to the browsers of `.browserslistrc`. */
export const browserSupport = {
  plugins: { browsers: { rules: { apis: supportedApis, css: supportedCss } } },
  rules: { 'browsers/apis': 'error', 'browsers/css': 'error' },
};
