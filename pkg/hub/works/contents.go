package works

import (
	"maps"
	"slices"
	"strings"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/pieces"
)

// contents describes a Work's spec. Most clusters of a placement share one.
type contents struct {
	// keys holds eight bytes for each object, in order.
	keys string
	// hooks holds those of the objects that are only hooks.
	hooks          string
	hasDeleteHooks bool
	// sum is the sum of the keys.
	sum uint64
	// groups holds the objects' API groups, each surrounded by spaces.
	groups string
	// hasRules is true if the Work asks for the conditions Healthy and NotFailed.
	hasRules bool
	// namespaces holds the names of the Namespaces that it writes, each surrounded by spaces.
	namespaces string
	executor   Executor
	secrets    secretForms
	// replicas holds a replicaRecord for each workload.
	replicas string
}

// manifestFacts is what one manifest adds to contents.
type manifestFacts struct {
	key   ObjectKey
	group string
	// namespace is the name of a Namespace that is written.
	namespace            string
	replicas             string
	secret               secretForms
	isHook, runsOnDelete bool
}

func factsOf(manifest workv1.Manifest) *manifestFacts {
	id, strategy := readIdentity(manifest)
	facts := &manifestFacts{
		key: KeyOf(id), group: id.Group, replicas: replicaRecord(id, manifest), secret: secretFormOf(id, manifest), isHook: strategy == hook.Strategy,
	}
	if id.Group == "" && id.Kind == "Namespace" && strategy != v1alpha1.StrategyReportOnly {
		facts.namespace = id.Name
	}
	facts.runsOnDelete = facts.isHook && HookOf(manifest).RunsIn(hook.PreDelete, hook.PostDelete)
	return facts
}

// readContents describes a spec. shared has the facts of the manifests in its pieces, and nil in the place of each of own.
func readContents(spec *workv1.ManifestWorkSpec, own []workv1.Manifest, shared []*manifestFacts) contents {
	all := make([]*manifestFacts, 0, max(len(own), len(shared)))
	for _, facts := range shared {
		if facts != nil {
			all = append(all, facts)
		} else if len(own) > 0 {
			all = append(all, factsOf(own[0]))
			own = own[1:]
		}
	}
	for _, manifest := range own {
		all = append(all, factsOf(manifest))
	}

	var (
		read       = contents{executor: executorOf(spec)}
		namespaces []string
		replicas   strings.Builder
		keys       keyList
		groups     = map[string]bool{}
	)
	for _, facts := range all {
		if facts.namespace != "" {
			namespaces = append(namespaces, facts.namespace)
		}
		read.secrets |= facts.secret
		read.hasDeleteHooks = read.hasDeleteHooks || facts.runsOnDelete
		replicas.WriteString(facts.replicas)
		keys.add(facts.key, facts.isHook)
		groups[facts.group] = true
	}
	read.keys = string(keys.all)
	read.hooks = string(keys.hooks)
	read.sum = keys.sum
	read.replicas = replicas.String()
	read.groups = " " + strings.Join(slices.Sorted(maps.Keys(groups)), " ") + " "
	read.namespaces = " " + strings.Join(namespaces, " ") + " "
	read.hasRules = slices.ContainsFunc(spec.ManifestConfigs, func(config workv1.ManifestConfigOption) bool {
		return len(config.ConditionRules) > 0
	})
	return read
}

// withUnknownObjects completes the description of a Work whose pieces have not been read. Their objects get keys that
// no real object has, and that add up to the right sum. So any change of the set counts as dropping them all.
func (c contents) withUnknownObjects(reference *pieces.Reference) contents {
	var keys keyList
	for missing := min(reference.Objects, maxSharedObjects) - len(c.keys)/8; missing > 0; missing-- {
		key := ObjectKey(missing)
		if missing == 1 {
			key = ObjectKey(reference.Sum - c.sum - keys.sum)
		}
		keys.add(key, false)
	}
	c.keys += string(keys.all)
	c.sum += keys.sum
	c.hasDeleteHooks = reference.HasDeleteHooks
	return c
}
