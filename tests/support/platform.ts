import { Scorm12API } from 'scorm-again/scorm12';

/** scorm-again as the platform, starting from `cmi`. `refused` lists each call that it found wrong. */
export function platform(cmi = {}) {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromJSON({ cmi });
  const [calls, refused] = [[], []];
  const names = ['LMSInitialize', 'LMSFinish', 'LMSGetValue', 'LMSSetValue', 'LMSCommit'];
  const watched = (name) => [
    name,
    (...values) => {
      const answer = lms[name](...values);
      calls.push(name);
      if (lms.LMSGetLastError() !== '0') refused.push([name, ...values]);
      return answer;
    },
  ];
  const api = Object.fromEntries(names.map(watched));
  return { api, calls, refused, stored: () => JSON.parse(JSON.stringify(lms.cmi)) };
}

const STATUS = 'cmi.core.lesson_status';

/**
 * As Moodle: a commit posts what has changed since the last post, be that lost or not, and a
 * finished attempt opens for review. `server` is its database; `network.fault` spoils requests.
 */
export function moodle(server = {}) {
  const isFinished = ['completed', 'passed', 'failed'].includes(server[STATUS]);
  const cmi = {
    [STATUS]: 'not attempted',
    ...server,
    'cmi.core.lesson_mode': isFinished ? 'review' : 'normal',
    'cmi.interactions._count': '0',
  };
  const posted = { ...cmi };
  const network = { fault: undefined, requests: 0 };
  function post() {
    const changes = Object.entries(cmi).filter(([element, value]) => posted[element] !== value);
    Object.assign(posted, cmi);
    network.requests++;
    if (network.fault === 'offline') throw new Error('NetworkError');
    if (network.fault) return 'false';
    Object.assign(server, Object.fromEntries(changes));
    return 'true';
  }
  const api = {
    LMSInitialize: () => String(network.fault !== 'closed'),
    LMSGetValue: (element) => cmi[element] ?? '',
    LMSSetValue(element, value) {
      if (!value && /\.(lesson_status|type|result)$/.test(element)) return 'false';
      cmi[element] = value;
      return 'true';
    },
    LMSCommit: post,
    LMSFinish: post,
  };
  return { api, server, network };
}

/** As Open edX: each value is a request, and neither status nor score is given back. */
export function openEdx(server = {}) {
  const readable = { ...server, [STATUS]: '', 'cmi.core.score.raw': '' };
  const network = { requests: 0 };
  const agree = () => 'true';
  const api = {
    LMSInitialize: agree,
    LMSGetValue: (element) => readable[element] ?? '',
    LMSSetValue(element, value) {
      network.requests++;
      server[element] = value;
      return 'true';
    },
    LMSCommit: agree,
    LMSFinish: agree,
  };
  return { api, server, network };
}
