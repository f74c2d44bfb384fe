#include "tester/sweep.hpp"

#include <algorithm>
#include <stdexcept>

#include "tester/routines.hpp"

namespace myblas::tester {
namespace {

constexpr std::size_t kMaxCases = 1 << 22;

void limit_count(std::size_t count) {
  if (count > kMaxCases) throw std::invalid_argument("the sweep has more than " + std::to_string(kMaxCases) + " cases");
}

// "5", "first:last:step" or "first:last:xfactor".
std::vector<std::string> expand_range(const std::string& text) {
  const std::vector<std::string> parts = split(text, ':');
  if (parts.size() == 1) return {std::to_string(parse_integer(text))};
  if (parts.size() != 3) throw std::invalid_argument("'" + text + "' is not first:last:step or first:last:xfactor");
  const bool geometric = parts[2].starts_with('x');
  const Index first = parse_integer(parts[0]);
  const Index last = parse_integer(parts[1]);
  const Index step = parse_integer(parts[2].substr(geometric ? 1 : 0));
  if (last < first || (geometric ? step < 2 || first < 1 : step < 1)) {
    throw std::invalid_argument("the range '" + text + "' does not rise");
  }
  std::vector<std::string> values;
  bool overflowed = false;
  for (Index value = first; !overflowed && value <= last;) {
    values.push_back(std::to_string(value));
    limit_count(values.size());
    overflowed = geometric ? __builtin_mul_overflow(value, step, &value) : __builtin_add_overflow(value, step, &value);
  }
  return values;
}

std::vector<Values> expand_list(const Parameter& parameter, const std::string& list) {
  const bool ranges = parameter.kind == Parameter::Kind::kSize || parameter.kind == Parameter::Kind::kInteger;
  std::vector<Values> choices;
  for (const std::string& item : split(list, ',')) {
    for (const std::string& value : ranges ? expand_range(item) : std::vector{item}) {
      validate(parameter, value);
      choices.push_back({{parameter.name, value}});
    }
  }
  return choices;
}

// At each 'x' that does not start a range's factor.
std::vector<std::string> split_shape(std::string shape) {
  for (std::size_t i = 1; i < shape.size(); ++i) {
    if (shape[i] == 'x' && shape[i - 1] != ':') shape[i] = ' ';
  }
  return split(shape);
}

// Three numbers are m, n and k. Fewer go to the sizes that the routine has, in order, and the last is repeated, except
// into a size for which the routine has a default, such as a bandwidth.
Values name_sizes(const Routine& routine, const std::vector<std::string>& numbers) {
  Values sizes;
  std::size_t next = 0;
  for (const char* name : {"m", "n", "k"}) {
    validate(parameter(name), numbers[std::min(next, numbers.size() - 1)]);
    if (routine.takes(name) && (next < numbers.size() || !routine.defaults.contains(name))) {
      sizes[name] = numbers[std::min(next, numbers.size() - 1)];
    }
    if (routine.takes(name) || numbers.size() == 3) ++next;
  }
  return sizes;
}

// The ranges within one shape advance together.
std::vector<Values> expand_dims(const Routine& routine, const std::string& list) {
  std::vector<Values> choices;
  for (const std::string& shape : split(list, ',')) {
    std::vector<std::vector<std::string>> ranges;
    std::size_t steps = 0;
    for (const std::string& range : split_shape(shape))
      steps = std::max(steps, ranges.emplace_back(expand_range(range)).size());
    if (ranges.size() > 3) throw std::invalid_argument("'" + shape + "' is not N, MxN or MxNxK");
    for (std::size_t step = 0; step < steps; ++step) {
      std::vector<std::string> numbers;
      numbers.reserve(ranges.size());
      for (const auto& range : ranges) numbers.push_back(range[std::min(step, range.size() - 1)]);
      choices.push_back(name_sizes(routine, numbers));
    }
  }
  return choices;
}

// A value that a case already has stays.
void multiply(std::vector<Case>& cases, const std::vector<Values>& choices) {
  if (choices.empty()) throw std::invalid_argument("a list of values is empty");
  limit_count(cases.size() * choices.size());
  std::vector<Case> product;
  for (const Case& settings : cases) {
    for (const Values& choice : choices) product.emplace_back(settings).values.insert(choice.begin(), choice.end());
  }
  cases = std::move(product);
}

}  // namespace

std::vector<Case> sweep(const Routine& routine, const Lists& lists) {
  std::vector<Case> cases = {{&routine}};
  for (const Parameter& parameter : parameters()) {
    if (!lists.contains(parameter.name)) continue;
    const std::vector<Values> choices = expand_list(parameter, lists.at(parameter.name));
    if (routine.takes(parameter.name)) multiply(cases, choices);
  }
  if (lists.contains("dim")) multiply(cases, expand_dims(routine, lists.at("dim")));
  return cases;
}

std::vector<Case> sweep(std::string_view text) {
  std::vector<const Routine*> routines;
  Lists lists;
  for (const std::string& word : split(text)) {
    if (const std::size_t sign = word.find('='); sign != std::string::npos) {
      lists[word.substr(0, sign)] = word.substr(sign + 1);
    } else {
      for (const Routine* routine : find_routines(word)) routines.push_back(routine);
    }
  }
  std::vector<Case> cases;
  for (const Routine* routine : routines) {
    for (Case& settings : sweep(*routine, lists)) cases.push_back(std::move(settings));
  }
  return cases;
}

}  // namespace myblas::tester
