// The SDK reads the OTEL_* variables of this process for itself.
import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace, type Context, type Tracer } from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, type ReadableSpan, type SpanExporter } from '@opentelemetry/sdk-trace-base';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import { proxyFor } from '../../outbound/proxy-choice.js';
import { agentThrough } from '../../outbound/through-proxy.js';
import { fingerprint } from '../../text/fingerprint.js';
import { outerContext } from '../context.js';
import type { SavedTrace } from '../read.js';
import { spansOf, type PlainSpan } from './spans.js';

const SPANS_PER_REQUEST = 512;

export async function sendTrace(saved: SavedTrace, environment: Environment): Promise<void> {
  const exporter = exporterFor(environment);
  const spans = sampledSpans(saved, environment);
  try {
    while (spans.length > 0) {
      await new Promise<void>((resolve, reject) => {
        exporter.export(spans.splice(0, SPANS_PER_REQUEST), ({ error }) =>
          error ? reject(error) : resolve(),
        );
      });
    }
  } finally {
    await exporter.shutdown();
  }
}

function exporterFor(environment: Environment): SpanExporter {
  const given = environment.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || environment.OTEL_EXPORTER_OTLP_PROTOCOL;
  const protocol = given?.trim().toLowerCase() || 'http/protobuf';
  const url = URL.parse(
    environment.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || (environment.OTEL_EXPORTER_OTLP_ENDPOINT ?? ''),
  );
  const proxy = url && proxyFor(url);
  const options = proxy ? { httpAgentOptions: () => agentThrough(proxy, url) } : {};
  if (protocol === 'http/protobuf') return new ProtobufExporter(options);
  if (protocol === 'http/json') return new JsonExporter(options);
  throw new FullsendError(
    `The protocol "${protocol}" is not supported.`,
    'Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf or http/json.',
  );
}

function sampledSpans(saved: SavedTrace, environment: Environment): ReadableSpan[] {
  const { id } = saved.start;
  const { traceId, parentId, flags } = outerContext(id, environment);
  const spans: ReadableSpan[] = [];
  let made = 0;
  // The same every time, so that a backend can tell a span that is sent again.
  const generateSpanId = () => (made++ === 0 ? id : fingerprint(`${id} ${made}`));
  const done = () => Promise.resolve();
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'fullsend' }).merge(
      detectResources({ detectors: [envDetector] }),
    ),
    idGenerator: { generateTraceId: () => traceId, generateSpanId },
    spanProcessors: [
      { onStart: () => undefined, onEnd: (span) => spans.push(span), forceFlush: done, shutdown: done },
    ],
  });
  const outer = { traceId, traceFlags: parseInt(flags, 16), isRemote: true };
  const context = parentId
    ? trace.setSpanContext(ROOT_CONTEXT, { ...outer, spanId: parentId })
    : ROOT_CONTEXT;
  replay(spansOf(saved), provider.getTracer('fullsend'), context);
  return spans;
}

function replay(plain: PlainSpan, tracer: Tracer, context: Context): void {
  const { name, attributes, error } = plain;
  const kind = plain.client ? SpanKind.CLIENT : SpanKind.INTERNAL;
  const span = tracer.startSpan(name, { kind, attributes, startTime: new Date(plain.start) }, context);
  if (error)
    span.setStatus({ code: SpanStatusCode.ERROR, message: error }).setAttribute('error.type', '_OTHER');
  for (const event of plain.events) span.addEvent(event.name, event.attributes, new Date(event.at));
  for (const child of plain.children) replay(child, tracer, trace.setSpan(context, span));
  span.end(new Date(plain.end));
}
