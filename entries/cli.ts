#!/usr/bin/env node
import { main } from '@fa-widget/cli';

process.exitCode = await main(process.argv.slice(2));
