import type { ErrorRequestHandler } from 'express';
import { Problem } from '../../shared/common/text.ts';
import { isMapping } from '../../shared/common/wire.ts';
import { errorPage } from './pages.ts';
import { refuse } from './refusals.ts';

function problemIn(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status = isMapping(error) && typeof error.status === 'number' ? error.status : 500;
  if (status < 500) {
    return new Problem(refuse(status === 413 ? 'tooLarge' : 'notJson').text, [], status);
  }
  console.error(error);
  return refuse('bug');
}

/** Programs get JSON, and people a page. */
export const answerError: ErrorRequestHandler = (error: unknown, request, response, _next) => {
  const { status, text } = problemIn(error);
  if (/^\/api\//i.test(request.path)) response.status(status).json({ error: text.en, text });
  else response.status(status).send(errorPage(request, text));
};
