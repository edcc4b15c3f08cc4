// The same suites run in Node and in Chromium.
import './test/suites/guest-api.ts';
import './test/suites/clock.ts';
import './test/suites/errors.ts';
import './test/suites/containment.ts';
import './test/suites/view.ts';
import './test/suites/language.ts';
import './test/suites/watchdog.ts';
