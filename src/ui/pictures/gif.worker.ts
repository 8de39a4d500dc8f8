import { expose } from 'comlink';
import { Encoder } from 'modern-gif';

// The library's own worker cannot be ended, so it could be neither cancelled nor made to give its memory back.
expose(Encoder);
