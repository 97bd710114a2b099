import type * as z from 'zod';

/** For a stored file. Zod would otherwise describe every item of a damaged list, in hundreds of times its size. */
export const TO_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };
