import { PROTOCOL_VERSION } from './protocol.ts';

/** What opens the study's data, its console or its model. `OPENAI_API_KEY` is not ours: a program may need it. */
const OUR_SECRETS = /^(MTOM_(CONSOLE_PASSWORD|API_KEY)|(DATABASE|REDIS)_URL|(PG|POSTGRES_|REDIS_)PASSWORD)$/i;
const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD/i;
/** A shorter value is more likely a setting, and would blank out innocent text. */
const MIN_SECRET_CHARACTERS = 8;

/** The environment in which a program starts. */
export function programEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !OUR_SECRETS.test(name));
  return {
    ...Object.fromEntries(inherited),
    MTOM_PROTOCOL: `${PROTOCOL_VERSION}`,
    PYTHONUNBUFFERED: '1',
    PYTHONIOENCODING: 'utf-8',
  };
}

/** A program's words go into logs that get published, and an error from a model's server often quotes the key. */
export function withoutSecrets(text: string): string {
  let safe = text;
  for (const [name, value = ''] of Object.entries(process.env)) {
    const isSecret = (SECRET_NAME.test(name) || OUR_SECRETS.test(name)) && value.length >= MIN_SECRET_CHARACTERS;
    if (isSecret) safe = safe.replaceAll(value, `[${name}]`);
  }
  return safe;
}
