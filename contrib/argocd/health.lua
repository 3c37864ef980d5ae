-- Argo CD's health check for a ClusterPlacement or a TenantPlacement. It needs no useOpenLibs.

-- Why a placement can be not Ready without being Stalled. Any other reason is progress.
local byReason = {
  AwaitingApproval = "Suspended",
  AwaitingWindow = "Suspended",
  Frozen = "Suspended",
  Held = "Suspended",
  Paused = "Suspended",

  AlreadyExists = "Degraded",
  ApplyFailed = "Degraded",
  Degraded = "Degraded",
  Immutable = "Degraded",
  OwnershipConflict = "Degraded",
  ProgressDeadlineExceeded = "Degraded",
  PruneFailed = "Degraded",
}

local status = obj.status or {}
local conditions = {}
for _, condition in ipairs(status.conditions or {}) do
  conditions[condition.type] = condition
end

local ready, stalled = conditions.Ready, conditions.Stalled
if ready == nil or status.observedGeneration ~= obj.metadata.generation then
  return {status = "Progressing", message = "Waiting for Nave's hub agent to see this version of the placement"}
end
if ready.status == "True" then
  return {status = "Healthy", message = ready.message}
end

local message = ready.reason .. ": " .. ready.message
if stalled ~= nil and stalled.status == "True" then
  return {status = "Degraded", message = message}
end
return {status = byReason[ready.reason] or "Progressing", message = message}
