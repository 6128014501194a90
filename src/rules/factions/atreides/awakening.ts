/** The forces that the Atreides must lose in battles to wake the Kwisatz Haderach (ATR-10). */
export const LOSSES_TO_AWAKEN = 7;
