import {
  callSchema,
  challengeSchema,
  choiceSchema,
  claimSchema,
  editableSchema,
  figureSchema,
  lessonSchema,
  lessonStepSchema,
  predictionSchema,
  sceneSchema,
} from '../schema/lesson';
import { describeFields, HELP } from './fieldHelp';

const figure = {
  measure: 'What to count.',
  queue: 'Counts only in this queue.',
  consumer: 'Counts only what this consumer gets or does.',
  reason: 'For "died": counts only deaths for this reason.',
  attempt: 'For "delay_ms": looks only at the wait before this try.',
  keys: 'Counts only messages that were published with a key that matches one of these topic patterns.',
  bodies: 'Counts only messages with one of these bodies.',
  at: 'Counts up to this moment. By default the end of "watch", or the challenge’s "until".',
};

export const LESSON_HELP = {
  lesson: describeFields(lessonSchema, { steps: 'The steps, in order. Keep to one idea in each.' }),
  step: describeFields(lessonStepSchema, {
    title: 'The heading of this step.',
    say: 'Markdown, as one text or a list of paragraphs. HTML and images are shown as plain text.',
    calls: 'Draws a chain of services that call each other directly, for comparison. It is not simulated.',
    scene: 'Sections that replace the scenario’s own, for this step only.',
    predict: 'A question to answer before the run plays.',
    watch: 'Plays the run from the start, and pauses it at this moment.',
    outcomes: 'What the run shows. Each appears as it comes true.',
    story: 'Offers the story of this message afterwards. Messages are numbered from 1.',
    challenge: 'A design for the learner to mend or build, judged by how it behaves.',
    explain: 'Markdown that appears once the run is watched, the question answered or the challenge passed.',
  }),
  call: describeFields(callSchema, {
    name: 'The service.',
    state: 'How it is faring.',
    note: 'A few words on what happens to it.',
  }),
  scene: describeFields(sceneSchema, HELP.scenario),
  prediction: describeFields(predictionSchema, {
    ask: 'The question, in Markdown.',
    publish: 'Asks which queues get this message, and then publishes it. The broker gives the answer.',
    count: 'A figure of the run. The right choice is the one whose "is" equals it.',
    choices: 'The answers to choose from.',
  }),
  choice: describeFields(choiceSchema, {
    text: 'The answer, in Markdown.',
    is: 'With "count": the figure that this answer stands for.',
    right: 'Without "count": marks the right answer.',
    reply: 'Markdown for those who choose this answer.',
  }),
  figure: describeFields(figureSchema, figure),
  claim: describeFields(claimSchema, {
    text: 'What must be true, as a sentence in Markdown.',
    ...figure,
    each: 'The figure must be right for each message by itself, and not in total.',
    is: 'The exact figure.',
    min: 'The least that the figure may be.',
    max: 'The most that the figure may be.',
    others: 'The figure for each message that "keys" and "bodies" leave out: usually 0.',
  }),
  challenge: describeFields(challengeSchema, {
    goals: 'What must be true of the learner’s design.',
    traffic: 'A hidden script on which the design is judged. By default the step’s own script.',
    until: 'How long the design is run for.',
    editable: 'Which fields of the given clients the learner may change. The topology and policies are always theirs.',
    hints: 'Markdown, shown one at a time after a wrong attempt.',
    solution: 'Sections that, replacing those of the step, pass the challenge.',
  }),
  editable: describeFields(editableSchema, {
    producers: 'Fields of a producer, such as "confirms".',
    consumers: 'Fields of a consumer, such as "queues" or "prefetch".',
  }),
};
