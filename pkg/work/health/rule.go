package health

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// The commonest conventions, in CEL. In them s is the status, l a list of conditions and c one of
// those. They are written tersely, since a Work repeats them for each custom resource.
const (
	celIsDeleted  = `object.?metadata.?deletionTimestamp.hasValue()`
	celGeneration = `object.metadata.?generation.orValue(0)`

	celStatusIsStale = `s.exists(k,k.matches('(?i)^(last|latest)?_?(observed|reconciled|applied)_?generation$')&&` +
		`string(s[k]).matches('^(-1|[1-9][0-9]{0,8})$')&&int(s[k])<` + celGeneration + `)`
	celConditionIsStale = `[int(c.?observedGeneration.orValue(0))].all(g,g!=0&&g<` + celGeneration + `)`
	celIsSummarized     = `l.exists(d,d.?status.orValue('')=='True'&&d.?type.orValue('') in ['Ready','Available','Healthy','Succeeded','Complete'])`
	celIsWorking        = `t.matches('(Progressing|Reconciling|Updating|Upgrading)$')&&!c.?reason.orValue('').matches('Available$|Complete|Succe')`

	// celConditionIsFine takes t for the condition's type, and y for whether it is True.
	celConditionIsFine = `t.matches('^(Ready|Available|Healthy|Synced|Reconciled|Accepted|Admitted|Programmed|ResolvedRefs|Valid)$')?` +
		`y&&!` + celConditionIsStale + `:` +
		`t.matches('Fail|Error|Degraded|Stalled|Invalid|Terminal|Unhealthy|NotReady|Unavailable')?!y||t.matches('^Not?(Fail|Error|Degraded)'):` +
		celIsWorking + `?!y:` +
		`y||!t.matches('(Ready|Healthy|UpToDate|Success|Compliant|Complete|ed|able)$')||t.matches('` + celIdleStems + `')||` + celIsSummarized
	// celIdleStems are in the types of conditions that are False on a healthy object, but do not name a failure.
	celIdleStems = `^Un|Dis|Paus|Suspend|Stop|Hibernat|Deprecat|Delet|Drift|Limit|Throttl|[lL]ock|Skip|Chang|Modif|Requir|Need|Detect|Trigger|` +
		`Evict|Consolidat|Enabl|Schedul|Start|Updated|Upgraded|Conflict|Exceed|Expir|Cancel|Terminat|Reject|Denied|Abort|Orphan`

	celParts = `[[s]]+s.map(k,k in ['parents','ancestors','listeners','ingress']&&type(s[k])==list,s[k])+[` + celDetails + `]`
	// celDetails are the maps in a status that has no verdict of its own.
	celDetails = `s.map(k,type(s[k])==map&&!['conditions','phase','state'].exists(n,n in s)&&!k.matches('(?i)last|prev|hist'),s[k])`
	// celPartIsAbandoned takes p for a part and v for its list.
	celPartIsAbandoned = `size(v)>1&&v.exists(q,q.conditions[0].observedGeneration>p.conditions[0].observedGeneration)`

	celConditionsAreFine = `(` + celParts + `).all(v,v.all(p,type(p)!=map||` + celPartIsAbandoned + `||` +
		`[p.?conditions.orValue(0)].all(l,type(l)!=list||size(l)>0&&l.all(c,` +
		`[c.?type.orValue('')].all(t,[string(c.?status.orValue('')) in ['True','true']].all(y,` + celConditionIsFine + `))))))`

	// celFieldsAreFine has a place for further states that are steady, although they end in "ing".
	celFieldsAreFine = `([s]+` + celDetails + `).all(p,p.all(k,type(p[k])==string?!k.matches('(?i)(phase|state|status|health|compliant)$')||` +
		`!p[k].matches('(?i)fail|error|degraded|invalid|reject|unhealthy|unavailable|unknown|^no[tn]|not.?ready|warn|progress|paused|cancel|^(red|yellow|new)$')&&` +
		`(!p[k].matches('(?i)ing($|[^a-z])|(?-i)ing[A-Z]')||p[k].matches('(?i)(%sserv|listen|watch|poll|monitor|stream|replicat|exist|work)ing|(succe.*|completed?|ready)$'))` +
		`:p[k]!=false||!(k in ['ready','healthy','readyToUse'])))`

	celCountsAreFine = `['readyReplicas','availableReplicas','updatedReplicas'].all(k,!(k in s)||type(s[k])!=int||s[k]>=object.?spec.?replicas.orValue(0)||` +
		`k=='updatedReplicas'&&object.?spec.?updateStrategy.hasValue())`

	celGlooIsAccepted = `s.?state.orValue(1) in [1,'Accepted']&&s.?statuses.orValue({}).all(k,s.statuses[k].?state.orValue(1) in [1,'Accepted'])`

	celStatusIsOlderThanSpec = `[object.metadata.?managedFields.orValue([])].all(f,f.exists(m,'f:spec' in m.fieldsV1&&` +
		`f.exists(n,'f:status' in n.fieldsV1)&&f.all(n,!('f:status' in n.fieldsV1)||n.time<m.time)))`

	celHasFailed = `!` + celIsDeleted + `&&!` + celStatusIsStale + `&&[s.?conditions.orValue([])].all(l,` +
		`l.exists(c,c.type=='Stalled'&&c.status=='True'&&!` + celConditionIsStale + `)||` +
		`(l.exists(c,c.type in ['Degraded','Failed']&&c.status=='True'&&!` + celConditionIsStale + `&&(c.type=='Degraded'||!` + celIsSummarized + `))||` +
		`['phase','state'].exists(k,s[?k].orValue('') in ['Failed','failed','FAILED','Error','Degraded']))&&` +
		`!l.exists(c,c.status=='True'&&[c.type].all(t,` + celIsWorking + `))&&!` + celStatusIsOlderThanSpec + `)`
)

// ConventionRule returns the commonest of the conventions by which Assess judges a custom
// resource, as a Rule for an agent that knows only CEL. An object with no status passes it. It
// is the zero Rule where there is nothing to judge: for Kubernetes' own kinds, for those that
// never report, and for a manifest that is suspended.
func ConventionRule(manifest *unstructured.Unstructured) Rule {
	group := manifest.GroupVersionKind().Group
	if !kinds.IsCustom(group) || isStatusless(manifest) || IsSuspended(manifest) {
		return Rule{}
	}
	if kinds.IsPlacement(manifest.GroupVersionKind().GroupKind()) {
		return placementRule()
	}
	steady := "runn|"
	if isRunToCompletion(manifest) {
		steady = ""
	}
	tests := []string{"!" + celIsDeleted, "!" + celStatusIsStale, celConditionsAreFine, fmt.Sprintf(celFieldsAreFine, steady)}
	if _, isScaled := nested.Get[any](manifest.Object, "spec", "replicas").(int64); isScaled {
		tests = append(tests, celCountsAreFine)
	}
	if isGloo(group) {
		tests = append(tests, celGlooIsAccepted)
	}
	withStatus := func(test string) string {
		return "[object.?status.orValue({})].all(s," + test + ")"
	}
	return Rule{Healthy: withStatus(strings.Join(tests, "&&")), Failed: withStatus(celHasFailed)}
}
