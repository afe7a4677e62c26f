// Calls any of libtorch's operators by its schema. JavaScript knows a tensor by its place in a table.
#include <ATen/Context.h>
#include <ATen/Version.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/AutogradState.h>
#include <node_api.h>
#include <torch/csrc/autograd/autograd.h>

#include <cmath>
#include <cstring>

namespace {

std::vector<c10::OperatorHandle> operators;
// Never destroyed: the device may be gone by the time that the process exits.
auto& tensors = *new std::vector<at::Tensor>;
std::vector<size_t> vacant;
// Where each call describes its results, which is far quicker than making JavaScript values of them.
double* results;
size_t capacity;

struct Call {
  napi_env env;
  napi_value args[3];

  void Check(napi_status status) const { TORCH_CHECK(status == napi_ok, "An argument has the wrong type"); }

  napi_valuetype TypeOf(napi_value value) const {
    napi_valuetype type;
    Check(napi_typeof(env, value, &type));
    return type;
  }

  double Number(napi_value value) const {
    double number;
    Check(napi_get_value_double(env, value, &number));
    return number;
  }

  bool Boolean(napi_value value) const {
    bool flag;
    Check(napi_get_value_bool(env, value, &flag));
    return flag;
  }

  std::string String(napi_value value) const {
    char text[128];
    Check(napi_get_value_string_utf8(env, value, text, sizeof text, nullptr));
    return text;
  }

  at::Tensor& Tensor(napi_value value) const { return tensors.at(Number(value)); }

  std::vector<at::Tensor> Tensors(napi_value array) const {
    std::vector<at::Tensor> all;
    Each(array, [&](napi_value value) { all.push_back(Tensor(value)); });
    return all;
  }

  template <class Visit>
  void Each(napi_value array, Visit visit) const {
    uint32_t length;
    Check(napi_get_array_length(env, array, &length));
    for (uint32_t index = 0; index < length; index++) {
      napi_value item;
      Check(napi_get_element(env, array, index, &item));
      visit(item);
    }
  }

  c10::IValue Convert(napi_value value, const c10::TypePtr& type) const {
    switch (type->kind()) {
      case c10::TypeKind::TensorType:
        return Tensor(value);
      case c10::TypeKind::IntType:
      case c10::TypeKind::SymIntType:
        return static_cast<int64_t>(Number(value));
      case c10::TypeKind::FloatType:
        return Number(value);
      case c10::TypeKind::NumberType: {
        const double number = Number(value);
        if (number == std::trunc(number) && std::abs(number) < 0x1p31) return static_cast<int64_t>(number);
        return number;
      }
      case c10::TypeKind::BoolType:
        return Boolean(value);
      case c10::TypeKind::DeviceObjType:
        return c10::Device(String(value));
      case c10::TypeKind::OptionalType:
        return TypeOf(value) == napi_null ? c10::IValue() : Convert(value, type->containedType(0));
      case c10::TypeKind::ListType: {
        const auto element = type->containedType(0);
        c10::impl::GenericList list(element->kind() == c10::TypeKind::SymIntType ? c10::IntType::get() : element);
        Each(value, [&](napi_value item) { list.push_back(Convert(item, element)); });
        return list;
      }
      default:
        TORCH_CHECK(false, "No argument of the type ", type->str(), " can be passed");
    }
  }
};

// Writes the tensor's place (or -1), type, rank and sizes.
void Describe(at::Tensor tensor, size_t& at) {
  TORCH_CHECK(at + 3 + (tensor.defined() ? tensor.dim() : 0) <= capacity, "Too many results");
  if (!tensor.defined()) {
    results[at++] = -1;
    return;
  }
  if (vacant.empty()) {
    vacant.push_back(tensors.size());
    tensors.emplace_back();
  }
  results[at++] = vacant.back();
  results[at++] = static_cast<int>(tensor.scalar_type());
  results[at++] = tensor.dim();
  for (const auto size : tensor.sizes()) results[at++] = size;
  tensors[vacant.back()] = std::move(tensor);
  vacant.pop_back();
}

double Start(const Call& call) {
  void* data;
  call.Check(napi_get_typedarray_info(call.env, call.args[0], nullptr, &capacity, &data, nullptr, nullptr));
  results = static_cast<double*>(data);
  c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
  c10::GradMode::set_enabled(false);
  return at::hasCUDA();
}

double AllowTf32(const Call& call) {
  at::globalContext().setAllowTF32CuBLAS(call.Boolean(call.args[0]));
  at::globalContext().setAllowTF32CuDNN(call.Boolean(call.args[0]));
  return 0;
}

double AllowBf16(const Call& call) {
  const auto precision = call.Boolean(call.args[0]) ? at::Float32Precision::BF16 : at::Float32Precision::IEEE;
  at::globalContext().setFloat32Precision(at::Float32Backend::MKLDNN, at::Float32Op::MATMUL, precision);
  return 0;
}

double HasAvx512(const Call&) { return at::get_cpu_capability() == "AVX512"; }

double HasBf16(const Call&) {
#if defined(__x86_64__) && defined(__linux__)
  return __builtin_cpu_supports("avx512bf16") != 0;
#else
  return 0;
#endif
}

double Find(const Call& call) {
  const auto name = "aten::" + call.String(call.args[0]);
  operators.push_back(c10::Dispatcher::singleton().findSchemaOrThrow(name.c_str(), call.String(call.args[1]).c_str()));
  return operators.size() - 1;
}

double Run(const Call& call) {
  const auto& op = operators.at(call.Number(call.args[0]));
  const auto& formal = op.schema().arguments();
  std::vector<c10::IValue> stack;
  stack.reserve(formal.size());
  call.Each(call.args[1], [&](napi_value value) { stack.push_back(call.Convert(value, formal.at(stack.size()).type())); });
  while (stack.size() < formal.size()) stack.push_back(formal[stack.size()].default_value().value());
  op.callBoxed(stack);
  size_t at = 0;
  for (auto& result : stack) {
    if (result.isTensor()) Describe(std::move(result).toTensor(), at);
    else if (result.isTensorList()) for (auto& tensor : result.toTensorVector()) Describe(std::move(tensor), at);
  }
  return at;
}

double Record(const Call& call) {
  c10::GradMode::set_enabled(call.Boolean(call.args[0]));
  for (auto& leaf : call.Tensors(call.args[1])) leaf.set_requires_grad(true);
  return 0;
}

double Grad(const Call& call) {
  const auto leaves = call.Tensors(call.args[2]);
  auto gradients = torch::autograd::grad(call.Tensors(call.args[0]), leaves, call.Tensors(call.args[1]), false, false, true);
  size_t at = 0;
  for (size_t index = 0; index < leaves.size(); index++) {
    const auto& leaf = leaves[index];
    Describe(gradients[index].defined() ? std::move(gradients[index]) : leaf.new_zeros(leaf.sizes()), at);
  }
  return at;
}

double Release(const Call& call) {
  call.Tensor(call.args[0]).reset();
  vacant.push_back(call.Number(call.args[0]));
  return 0;
}

template <bool kWrites>
double Copy(const Call& call) {
  const auto& tensor = call.Tensor(call.args[0]);
  TORCH_CHECK(!tensor.requires_grad() || !c10::GradMode::is_enabled(), "A network may not read what it learns");
  void* data;
  size_t bytes;
  call.Check(napi_get_typedarray_info(call.env, call.args[1], nullptr, &bytes, &data, nullptr, nullptr));
  TORCH_CHECK(tensor.is_cpu() && tensor.is_contiguous() && tensor.nbytes() == bytes, "The array doesn't fit the tensor");
  if (bytes > 0) std::memcpy(kWrites ? tensor.data_ptr() : data, kWrites ? data : tensor.data_ptr(), bytes);
  return 0;
}

double Seed(const Call& call) {
  auto generator = at::globalContext().defaultGenerator(c10::Device(call.String(call.args[0])));
  generator.set_current_seed(call.Number(call.args[1]));
  return 0;
}

double Owners(const Call& call) { return call.Tensor(call.args[0]).storage().use_count(); }

double SameStrides(const Call& call) { return call.Tensor(call.args[0]).strides() == call.Tensor(call.args[1]).strides(); }

template <double (*kFunction)(const Call&)>
napi_value Wrap(napi_env env, napi_callback_info info) {
  Call call{env, {}};
  size_t count = std::size(call.args);
  napi_value result = nullptr;
  try {
    call.Check(napi_get_cb_info(env, info, &count, call.args, nullptr, nullptr));
    napi_create_double(env, kFunction(call), &result);
  } catch (const c10::Error& error) {
    napi_throw_error(env, nullptr, error.what_without_backtrace());
  } catch (const std::exception& error) {
    napi_throw_error(env, nullptr, error.what());
  }
  return result;
}

}  // namespace

NAPI_MODULE_INIT() {
  const std::pair<const char*, napi_callback> functions[] = {
      {"start", Wrap<Start>},      {"allowTf32", Wrap<AllowTf32>}, {"find", Wrap<Find>},
      {"run", Wrap<Run>},          {"grad", Wrap<Grad>},           {"release", Wrap<Release>},
      {"write", Wrap<Copy<true>>}, {"read", Wrap<Copy<false>>},    {"seed", Wrap<Seed>},
      {"owners", Wrap<Owners>},    {"record", Wrap<Record>},       {"sameStrides", Wrap<SameStrides>},
      {"allowBf16", Wrap<AllowBf16>}, {"hasAvx512", Wrap<HasAvx512>}, {"hasBf16", Wrap<HasBf16>},
  };
  for (const auto& [name, callback] : functions) {
    napi_value function;
    napi_create_function(env, name, NAPI_AUTO_LENGTH, callback, nullptr, &function);
    napi_set_named_property(env, exports, name, function);
  }
  return exports;
}
