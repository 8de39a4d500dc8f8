import { expose } from 'comlink';
import { reviewApi } from './reviewApi';

expose(reviewApi);
