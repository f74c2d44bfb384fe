// Objects that are slow to make, kept between the calls that use them.
#pragma once

#include <list>
#include <mutex>

namespace myblas::gpu {

template <class Item>
class FreeList {
 public:
  // One item, which no other call has meanwhile. Giving it back allocates nothing.
  class Lease {
   public:
    // Without an idle item, one is made from the arguments.
    template <class... Arguments>
    explicit Lease(FreeList& list, const Arguments&... arguments) : list_(list) {
      {
        const std::lock_guard lock(list.mutex_);
        if (!list.idle_.empty()) held_.splice(held_.end(), list.idle_, list.idle_.begin());
      }
      if (held_.empty()) held_.emplace_back(arguments...);
    }
    ~Lease() {
      const std::lock_guard lock(list_.mutex_);
      list_.idle_.splice(list_.idle_.begin(), held_);
    }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;

    Item& operator*() { return held_.front(); }
    Item* operator->() { return &held_.front(); }
    // Destroys the item, so that no later call gets it.
    void discard() { held_.clear(); }

   private:
    FreeList& list_;
    std::list<Item> held_;
  };

 private:
  std::mutex mutex_;
  std::list<Item> idle_;
};

}  // namespace myblas::gpu
