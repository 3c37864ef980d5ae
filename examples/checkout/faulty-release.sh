#!/bin/sh
# Ships a good release on "make demo", and then one whose pods are ready but fail their requests.
# Run it in the shell that has the demo's export line.
set -eu
: "${DEMO_MESSAGES:?run the export line that make demo prints}"
cd "$(dirname "$0")"

echo "== A good release passes the check"
kubectl nave apply -f placement.yaml -f app.yaml --wait --timeout 2m

echo
echo "== The next is healthy, but its requests fail"
: > "$DEMO_MESSAGES"
code=0
sed 's/nginx:1.27/nginx:faulty/' app.yaml | kubectl nave apply checkout -f - --message "Cache the basket" --wait --timeout 2m || code=$?
if [ "$code" -ne 2 ]; then
  echo "The release was expected to fail with exit code 2, and ended with $code." >&2
  exit 1
fi

echo
echo "== Once the canary is back"
kubectl wait clusterplacement/checkout --for 'jsonpath={.status.stages[0].state}=Passed' --timeout 2m > /dev/null
for cluster in tokyo berlin paris; do
  echo "$cluster runs $(kubectl --context "$cluster" -n checkout get deployment checkout -o 'jsonpath={..image}')"
done

echo
echo "== The message that was sent"
waited=0
until [ -s "$DEMO_MESSAGES" ]; do
  if [ "$waited" -ge 60 ]; then
    echo 'None has come. Try "kubectl nave integration test chat".' >&2
    exit 1
  fi
  sleep 1
  waited=$((waited + 1))
done
cat "$DEMO_MESSAGES"
