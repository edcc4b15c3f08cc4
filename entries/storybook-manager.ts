// The addon's preset gives this file to Storybook's manager.
import { registerPanel } from '@fa-widget/storybook/manager';

registerPanel();
