export { playGame as default } from './play';
