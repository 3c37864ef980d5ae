package hook

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// The other tools' annotations.
const (
	helmHook         = "helm.sh/hook"
	helmWeight       = "helm.sh/hook-weight"
	helmDeletePolicy = "helm.sh/hook-delete-policy"
	argoHook         = "argocd.argoproj.io/hook"
	argoWave         = "argocd.argoproj.io/sync-wave"
	argoDeletePolicy = "argocd.argoproj.io/hook-delete-policy"
)

const (
	argoSkip = "Skip"
	// crdInstall is Helm 2's. Helm now leaves such an object out, and Argo CD delivers it as an ordinary one.
	crdInstall = "crd-install"
)

var (
	helmPhases = map[string][]Phase{
		"pre-install": {PreInstall}, "post-install": {PostInstall}, "pre-upgrade": {PreUpgrade}, "post-upgrade": {PostUpgrade},
		"pre-rollback": {PreRollback}, "post-rollback": {PostRollback}, "pre-delete": {PreDelete}, "post-delete": {PostDelete},
		"test": nil, "test-success": nil, "test-failure": nil, crdInstall: nil,
	}
	// To Argo CD an install, an upgrade and a rollback are each a sync.
	argoPhases = map[string][]Phase{
		"PreSync": {PreInstall, PreUpgrade, PreRollback}, "PostSync": {PostInstall, PostUpgrade, PostRollback},
		"Sync": {Sync}, "SyncFail": {SyncFail}, "PreDelete": {PreDelete}, "PostDelete": {PostDelete}, argoSkip: nil,
	}
	helmDeletePolicies = map[string][]DeletePolicy{
		string(BeforeCreation): {BeforeCreation}, string(OnSuccess): {OnSuccess}, string(OnFailure): {OnFailure},
	}
	argoDeletePolicies = map[string][]DeletePolicy{
		"BeforeHookCreation": {BeforeCreation}, "HookSucceeded": {OnSuccess}, "HookFailed": {OnFailure},
	}
)

// IsMentioned reports whether JSON may have an annotation that Read or Wave looks at.
func IsMentioned(data []byte) bool {
	for _, key := range []string{helmHook, argoHook, argoWave} {
		if bytes.Contains(data, []byte(key)) {
			return true
		}
		// This is the key as a JSON patch names it.
		if bytes.Contains(data, []byte(strings.Replace(key, "/", "~1", 1))) {
			return true
		}
	}
	return false
}

// Declared returns the phases as an object's author wrote them, or "" if there are none.
func Declared(annotations map[string]string) string { return annotations[decidingKey(annotations)] }

// decidingKey returns the annotation that counts. Of an object that has both, Helm reads only its
// own, and Argo CD prefers its own.
func decidingKey(annotations map[string]string) string {
	_, hasHelm := annotations[helmHook]
	isOfChart := annotations[v1alpha1.AnnotationHelmRelease] != ""
	if annotations[argoHook] == "" || hasHelm && isOfChart {
		return helmHook
	}
	return argoHook
}

// Read returns what Helm's or Argo CD's annotations say of an object. It returns nil for an ordinary one, and
// a Mark without phases for one that is never delivered, such as a test.
func Read(annotations map[string]string) (*Mark, error) {
	key := decidingKey(annotations)
	text, isSet := annotations[key]
	isOfChart := annotations[v1alpha1.AnnotationHelmRelease] != ""
	if !isSet || !isOfChart && (text == "" || text == crdInstall) {
		return nil, nil //nolint:nilnil // An ordinary object is no error.
	}

	mark := &Mark{IsArgo: key == argoHook}
	phases, weightKey, deleteKey, deletePolicies := helmPhases, helmWeight, helmDeletePolicy, helmDeletePolicies
	if mark.IsArgo {
		phases = argoPhases
		weightKey = firstSet(annotations, v1alpha1.AnnotationWave, argoWave, helmWeight)
		if _, isSet := annotations[argoDeletePolicy]; isSet {
			deleteKey = argoDeletePolicy
			deletePolicies = argoDeletePolicies
		}
	}
	var phaseErr, weightErr, deleteErr error
	mark.Phases, phaseErr = readList(annotations, key, phases)
	isSkipped := slices.ContainsFunc(splitList(text), func(word string) bool { return strings.EqualFold(word, argoSkip) })
	if phaseErr == nil && (isSkipped || len(mark.Phases) == 0) {
		return &Mark{}, nil
	}
	mark.Weight, weightErr = readInteger(annotations, weightKey)
	mark.Delete, deleteErr = readList(annotations, deleteKey, deletePolicies)
	if isOfChart && !mark.IsArgo {
		// Helm installs such a chart, and its user cannot correct it: a bad weight is zero, and an unknown policy has no effect.
		mark.Weight, _ = strconv.Atoi(annotations[helmWeight])
		weightErr = nil
		deleteErr = nil
	}
	if _, isSet := annotations[deleteKey]; !isSet {
		mark.Delete = []DeletePolicy{BeforeCreation}
	}
	_, timeoutErr := Timeout(annotations)
	return mark, cmp.Or(phaseErr, weightErr, deleteErr, timeoutErr)
}

// IsHelmTest reports whether "helm test" would run an object.
func IsHelmTest(annotations map[string]string) bool {
	return slices.ContainsFunc(splitList(annotations[helmHook]), func(word string) bool {
		return strings.EqualFold(word, "test") || strings.EqualFold(word, "test-success")
	})
}

// ReadTest returns the mark of a chart's test hook. As under Helm, a bad weight is zero, and an unknown policy has no effect.
func ReadTest(annotations map[string]string) *Mark {
	mark := &Mark{Phases: []Phase{Test}, Delete: []DeletePolicy{BeforeCreation}}
	mark.Weight, _ = strconv.Atoi(annotations[helmWeight])
	if _, isSet := annotations[helmDeletePolicy]; isSet {
		mark.Delete, _ = readList(annotations, helmDeletePolicy, helmDeletePolicies)
	}
	return mark
}

// Wave returns an object's sync wave, which is zero if it has none.
func Wave(annotations map[string]string) (int, error) { return readInteger(annotations, argoWave) }

func firstSet(annotations map[string]string, keys ...string) string {
	for _, key := range keys {
		if annotations[key] != "" {
			return key
		}
	}
	return ""
}

func splitList(text string) []string {
	var list []string
	for word := range strings.SplitSeq(text, ",") {
		if word = strings.TrimSpace(word); word != "" {
			list = append(list, word)
		}
	}
	return list
}

// readList returns the meanings of an annotation's words, sorted, and an error for the first that has none. Like Helm,
// it ignores their case.
func readList[T ~string](annotations map[string]string, key string, meanings map[string][]T) (values []T, err error) {
	known := slices.Sorted(maps.Keys(meanings))
	for _, word := range splitList(annotations[key]) {
		i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, word) })
		if i >= 0 {
			values = append(values, meanings[known[i]]...)
		} else if err == nil {
			err = fmt.Errorf("annotation %s has %.64q, which is none of %s", key, word, strings.Join(known, ", "))
		}
	}
	slices.Sort(values)
	return slices.Compact(values), err
}

func readInteger(annotations map[string]string, key string) (int, error) {
	text := strings.TrimSpace(annotations[key])
	if text == "" {
		return 0, nil
	}
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("annotation %s is %.64q, which is not an integer of 32 bits", key, text)
	}
	return int(number), nil
}
