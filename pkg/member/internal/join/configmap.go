package join

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/internal/membership"
)

// minWriteInterval is the least time between two writes of the ConfigMap.
const minWriteInterval = 200 * time.Millisecond

// membershipConfigMap is the ConfigMap in which the agent reports its state and is ordered to leave.
type membershipConfigMap struct {
	*informer.Informer[*corev1.ConfigMap]
	client    coreclient.ConfigMapInterface
	namespace string
	// desired is nil until the agent has set a status.
	desired atomic.Pointer[membership.Status]
	dirty   async.Signal
}

func newMembershipConfigMap(core coreclient.ConfigMapsGetter, namespace string, optional bool, changed func()) *membershipConfigMap {
	m := &membershipConfigMap{client: core.ConfigMaps(namespace), namespace: namespace, dirty: async.NewSignal()}
	source := informer.ForName[*corev1.ConfigMap](membership.ConfigMap, informer.ListFunc(m.client.List), m.client.Watch, func() {
		m.dirty.Notify()
		changed()
	})
	source.Optional = optional
	m.Informer = informer.New(source)
	return m
}

// object returns a copy of the ConfigMap, or one to create.
func (m *membershipConfigMap) object() *corev1.ConfigMap {
	if object := m.Get(m.namespace, membership.ConfigMap); object != nil {
		return object.DeepCopy()
	}
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: membership.ConfigMap}}
}

// leaveOrder returns membership.Keep, membership.Remove or "".
func (m *membershipConfigMap) leaveOrder() string { return leaveOrderOn(m.object()) }

func leaveOrderOn(object *corev1.ConfigMap) string {
	if order := object.Annotations[membership.AnnotationLeave]; order == membership.Keep || order == membership.Remove {
		return order
	}
	return ""
}

// status returns the last status that this process set, or else the stored one.
func (m *membershipConfigMap) status() membership.Status {
	if desired := m.desired.Load(); desired != nil {
		return *desired
	}
	return membership.Read(m.object().Data)
}

// setStatus schedules a write. It never blocks.
func (m *membershipConfigMap) setStatus(status membership.Status) {
	if last := m.desired.Swap(&status); last == nil || *last != status {
		m.dirty.Notify()
	}
}

func (m *membershipConfigMap) runWriter(ctx context.Context) {
	backoff := async.NewBackoff(30 * time.Second)
	for m.dirty.Wait(ctx, 0) {
		switch err := m.write(ctx); {
		case err == nil || apierrors.IsConflict(err):
			backoff = async.NewBackoff(30 * time.Second)
			async.Sleep(ctx, minWriteInterval)
		case ctx.Err() == nil:
			log.FromContext(ctx).Error(err, "Request failed; will retry")
			async.Sleep(ctx, backoff())
			m.dirty.Notify()
		}
	}
}

func (m *membershipConfigMap) write(ctx context.Context) (err error) {
	desired, object := m.desired.Load(), m.object()
	if desired == nil {
		return nil
	}
	status := *desired
	if value, given := object.Annotations[membership.AnnotationLeave]; given && leaveOrderOn(object) == "" {
		status.Message = strings.TrimSuffix(fmt.Sprintf("%s is %.40q, which is neither %s nor %s, and is ignored. %s",
			membership.AnnotationLeave, value, membership.Keep, membership.Remove, status.Message), " ")
	}
	if status == membership.Read(object.Data) {
		return nil
	}
	log.FromContext(ctx).Info("Membership", "state", status.State, "message", status.Message, "hub", status.Hub, "fingerprint", status.Fingerprint)
	object.Data = status.Data()
	metav1.SetMetaDataLabel(&object.ObjectMeta, v1alpha1.LabelInternal, "true")
	if object.ResourceVersion == "" {
		object, err = m.client.Create(ctx, object, metav1.CreateOptions{})
	} else {
		object, err = m.client.Update(ctx, object, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("writing ConfigMap %s/%s: %w", m.namespace, membership.ConfigMap, err)
	}
	m.RecordResponse(object)
	return nil
}
