import { createContext } from 'react';

/** The id of the server that a form is for, which knows what the masks in it stand for. */
export const FormServer = createContext<string | undefined>(undefined);
