id: REQ-HEALTH-10577
type: event-driven
text: When a client requests the health check, the service shall report the status "ok".
applies_to: { interfaces: [health-api] }
status: active
