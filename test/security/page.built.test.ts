// The built package in Chromium, on a page with no Content Security Policy. One build serves all.
import './page/text-and-requests.ts';
import './page/overlays.ts';
import './page/url-policy.ts';
import './page/endurance.ts';
import './page/command-line.ts';
