name: health-api
kind: api
description: Tells a monitor whether the service is up.
