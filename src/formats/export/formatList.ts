interface FormatInfo {
  readonly label: string;
  readonly help: string;
  readonly fileName: string;
  /** Such output names its vhost, and speaks JSON. Client code uses the vhost that it connects to. */
  readonly overHttp?: true;
}

export const FORMATS = {
  definitions: {
    label: 'Definitions',
    help: 'JSON that RabbitMQ imports',
    fileName: 'definitions.json',
    overHttp: true,
  },
  rabbitmqadmin: {
    label: 'rabbitmqadmin',
    help: 'A shell script of v1 commands',
    fileName: 'declare-topology.sh',
    overHttp: true,
  },
  terraform: {
    label: 'Terraform',
    help: 'For the cyrilgdn/rabbitmq provider',
    fileName: 'rabbitmq.tf',
    overHttp: true,
  },
  amqplib: { label: 'amqplib', help: 'Declarations for Node.js', fileName: 'declare-topology.mjs' },
  pika: { label: 'pika', help: 'Declarations for Python', fileName: 'declare_topology.py' },
  spring: { label: 'Spring AMQP', help: 'A Java configuration class', fileName: 'RabbitTopology.java' },
  mermaid: { label: 'Mermaid', help: 'A diagram for a README or a wiki', fileName: 'topology.mmd' },
} satisfies Record<string, FormatInfo>;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

export function usesHttpApi(format: Format): boolean {
  return 'overHttp' in FORMATS[format];
}
