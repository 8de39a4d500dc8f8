import { expose } from 'comlink';
import { importApi } from './importApi';

expose(importApi);
