#include "runtime/check.hpp"

#include <string>

namespace myblas::check {

void reject(Argument argument, Index value, const char* rule) {
  throw Failure(Status::kInvalidValue, std::string(argument.name) + " = " + std::to_string(value) + ", must " + rule,
                argument.position);
}

void reject_below(Argument argument, Index value, Extent least) {
  const std::string bound = least.value < 1 ? "1" : std::string(least.name) + " = " + std::to_string(least.value);
  reject(argument, value, ("be at least " + bound).c_str());
}

void reject_option(Argument argument, int value, const char* letters) {
  if (value < kUnknownLetter + ' ' || value > kUnknownLetter + '~')
    reject(argument, value, "be one of the option's values");
  std::string message = std::string(argument.name) + " = '" + static_cast<char>(value - kUnknownLetter) +
                        "', must be one of the letters ";
  for (const char* letter = letters; *letter; ++letter) message.append(letter == letters ? "" : ", ") += *letter;
  throw Failure(Status::kInvalidValue, message, argument.position);
}

void reject_null(Argument argument) {
  throw Failure(Status::kInvalidValue, std::string(argument.name) + " is null", argument.position);
}

}  // namespace myblas::check
