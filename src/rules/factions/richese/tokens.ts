/** How many forces each No-Field token stands for. */
export const NO_FIELD_TOKENS = [0, 3, 5];
