export { Button, IconButton } from './Button';
export { Dialog } from './Dialog';
export { Select, Switch, TextField } from './fields';
export { Notice } from './Notice';
export { Segmented } from './Segmented';
export { Stepper } from './Stepper';
export { Tabs } from './Tabs';
