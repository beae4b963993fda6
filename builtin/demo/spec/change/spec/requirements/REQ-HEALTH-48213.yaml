id: REQ-HEALTH-48213
type: event-driven
text: When a client requests the health check, the service shall report the status "healthy".
applies_to: { interfaces: [health-api] }
relationships: [{ type: supersedes, target: REQ-HEALTH-10577 }]
status: active
sources: ['#1']
