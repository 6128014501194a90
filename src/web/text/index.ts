export { lookUp } from './lookup';
export { RuleLink } from './RuleLink';
export { Sentence } from './Sentence';
