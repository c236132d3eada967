#pragma once

#include <span>

namespace kedge {

/// "Kedg", which marks a SQLite file as ours.
inline constexpr int storeApplicationId = 0x4B656467;

/// Step n takes a store from format n to n + 1, and an empty file is format 0. Statements end with ";\n".
using Migrations = std::span<const char* const>;

/// A step that has been released never changes. To change the store, add one.
Migrations storeMigrations();

} // namespace kedge
