import { expose } from 'comlink';
import { GifWriter } from './GifWriter';

expose(GifWriter);
