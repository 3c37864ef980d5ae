package helm

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxCalls bounds the calls of generating functions in one run.
const maxCalls = 1000

var errTooManyCalls = fmt.Errorf("the chart generates more than the limit of %d values", maxCalls)

// value is the result of a generating function, as text.
type value struct {
	Text string `json:"text,omitempty"`
	// Key is the private key of the certificate in Text.
	Key string `json:"key,omitempty"`
}

// certificate converts to and from Sprig's type of that name, which is not exported.
type certificate struct{ Cert, Key string }

// site tells a call from the others of one request. It does not outlast a change of the chart or its values.
type site struct {
	template, function string
	// index counts the template's calls of the function.
	index int
}

func (s site) digest() string { return digest(s.template, s.function, s.index) }

// call is a call of a generating function.
type call struct {
	site      site
	generator *generator
	args      []reflect.Value
	value     value
	// isShared is set if the template changed a dict after the call, so that other templates may see the value.
	isShared bool
}

// generatingFunction makes a function with the arguments of Sprig's, whose results come from supply.
func generatingFunction(name string, supply func(*call) (value, error), out *output) any {
	original := reflect.TypeOf(sprigFunctions[name])
	results := []reflect.Type{original.Out(0), reflect.TypeFor[error]()}
	counts := map[string]int{}
	return reflect.MakeFunc(reflect.FuncOf(slices.Collect(original.Ins()), results, false), func(args []reflect.Value) []reflect.Value {
		c := &call{site: site{out.template, name, counts[out.template]}, generator: generators[name], args: args}
		counts[out.template]++
		out.calls = append(out.calls, c)
		err := errTooManyCalls
		if len(out.calls) <= maxCalls {
			c.value, err = supply(c)
		}
		return []reflect.Value{c.value.as(results[0]), reflect.ValueOf(&err).Elem()}
	}).Interface()
}

// shareCalls marks the calls that the running template has made so far.
func (o *output) shareCalls() {
	for _, c := range slices.Backward(o.calls) {
		if c.isShared || c.site.template != o.template {
			return
		}
		c.isShared = true
	}
}

// isPrivate reports whether a call's value certainly reaches no document, as that of a test or the notes does not.
func (o *output) isPrivate(c *call) bool {
	return !c.isShared && !slices.ContainsFunc(o.documents, func(d *document) bool { return d.template == c.site.template })
}

// generate calls Sprig's function.
func (c *call) generate() (value, error) {
	results := reflect.ValueOf(sprigFunctions[c.site.function]).Call(c.args)
	if len(results) > 1 && !results[1].IsNil() {
		err, _ := results[1].Interface().(error)
		return value{}, err
	}
	return valueOf(results[0]), nil
}

func valueOf(result reflect.Value) value {
	switch result := result.Interface().(type) {
	case string:
		return value{Text: result}
	case int:
		return value{Text: strconv.Itoa(result)}
	case time.Time:
		return value{Text: result.UTC().Format(time.RFC3339Nano)}
	case []any:
		return value{Text: fmt.Sprintf("%q", result)}
	}
	pair, _ := result.Convert(reflect.TypeFor[certificate]()).Interface().(certificate)
	return value{Text: pair.Cert, Key: pair.Key}
}

// as undoes valueOf.
func (v value) as(result reflect.Type) reflect.Value {
	switch result {
	case reflect.TypeFor[string]():
		return reflect.ValueOf(v.Text)
	case reflect.TypeFor[int]():
		number, _ := strconv.Atoi(v.Text)
		return reflect.ValueOf(number)
	case reflect.TypeFor[time.Time]():
		moment, _ := time.Parse(time.RFC3339Nano, v.Text)
		return reflect.ValueOf(moment)
	}
	return reflect.ValueOf(certificate{Cert: v.Text, Key: v.Key}).Convert(result)
}

func (c *call) arg(i int) value { return valueOf(c.args[i]) }

func (c *call) number(i int) int { return int(c.args[i].Int()) }

// argsDigest covers all arguments, and shapeDigest those that are never generated, such as a length or SANs.
func (c *call) argsDigest() string  { return c.digestOfFirst(len(c.args)) }
func (c *call) shapeDigest() string { return c.digestOfFirst(len(c.args) - c.generator.inputs) }

func (c *call) digestOfFirst(count int) string {
	parts := []any{c.site.function}
	for i := range count {
		parts = append(parts, []byte(c.arg(i).Text))
	}
	return digest(parts...)
}

// takes reports whether the value of an earlier call is in this one's arguments.
func (c *call) takes(earlier *call) bool {
	for i := len(c.args) - c.generator.inputs; i < len(c.args); i++ {
		for _, text := range []string{earlier.value.Text, earlier.value.Key} {
			if text != "" && strings.Contains(c.arg(i).Text, text) {
				return true
			}
		}
	}
	return false
}

func digest(parts ...any) string {
	data, _ := json.Marshal(parts) // They are strings, bytes and numbers.
	sum := sha256.Sum256(data)
	return base64.RawStdEncoding.EncodeToString(sum[:12])
}
