// The same suites run in Node and in Chromium.
import './suites/guest-api.ts';
import './suites/clock.ts';
import './suites/errors.ts';
import './suites/containment.ts';
