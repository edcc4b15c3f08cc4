// The same suites run in Node and in the browser.
import './suites/host-limits.ts';
import './suites/neighbours.ts';
